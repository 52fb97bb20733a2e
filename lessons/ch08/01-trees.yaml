format: 1
id: trees
title: Regression trees
section: "8.1"
needs: [bias-variance]
terms:
  regression tree: 回归树
  leaf (terminal node): 叶节点（终端节点）
  internal node: 内部节点
  recursive binary splitting: 递归二叉分裂
  greedy algorithm: 贪心算法
definitions:
  decision tree:
    text: >-
      A model that sends a case down a series of yes-or-no questions, each about one predictor, to a
      leaf that holds its prediction.
    also: [tree, CART]
  regression tree:
    text: >-
      A decision tree for a quantitative response. Each leaf predicts the mean response of the
      training cases in it.
    formula: \hat y_R = \frac{1}{n_R}\sum_{i \in R} y_i
  leaf (terminal node):
    text: >-
      An end of a tree, which is not split further. Every case that reaches it gets the same
      prediction.
    also: [leaves, leaf node]
  internal node:
    text: A point in a tree at which the cases are split in two, by a question about one predictor.
    also: [node]
  root:
    text: The first node of a tree, which holds all the training cases.
    also: [root node]
  split:
    text: >-
      The division of a node's cases into those with $x_j < t$ and the rest, for one predictor $x_j$
      and one threshold $t$.
    also: [cut]
  recursive binary splitting: >-
    Growing a tree by making the one split that lowers the cost most, and then doing the same within
    each part. It is greedy, as it never looks ahead.
formulas:
  Prediction in a leaf: \hat y_R = \frac{1}{n_R}\sum_{i \in R} y_i
  Cost of a split: \sum_{x_{ij} < t} (y_i - \bar y_L)^2 + \sum_{x_{ij} \ge t} (y_i - \bar y_R)^2
steps:
  - id: letting-agent
    kind: read
    text: |
      Ask an agent what the rent of a flat should be, and you get questions back. Is it under
      50 m²? If not, is it near the station? A **regression tree** predicts the same way.

      ```text
      area < 50?
      ├─ yes: 600
      └─ no:  minutes to the station < 12?
              ├─ yes: 1550
              └─ no:  1200
      ```

      Each question is an **internal node**, and the first is the *root*. It *splits* the rows at
      one threshold of one predictor. Each end is a **leaf**. The three leaves divide all possible
      flats into three boxes, and every flat in a box gets the same prediction.

      Two things must be learnt from data: where to split, and what to predict in each box.
  - id: leaf-value
    kind: derive
    prompt: |
      A leaf holds the responses $y_1, \ldots, y_n$ and predicts one number $c$ for them all. Its
      residual sum of squares, $\sum (y_i - c)^2$, is least where its slope in $c$ is 0, which is
      the equation below. Solve it for $c$.
    symbols: {y: vector(n), c: real}
    define:
      y_bar: sum(y_i, i=1..n)/n
    start: sum(-2*(y_i - c), i=1..n) = 0
    for: c
    lines:
      - sum(y_i - c, i=1..n) = 0
      - sum(y_i, i=1..n) - n*c = 0
      - c = sum(y_i, i=1..n)/n
    mistakes:
      - answer: c = sum(y_i, i=1..n)
        name: constant-summed-once
        say: The sum has $n$ terms, and $c$ appears in every one of them.
    hints:
      - Divide by $-2$, then split the sum into its $y$ part and its $c$ part.
    explain: |
      A leaf predicts the mean of its training responses. With that settled, a tree is fixed by
      its splits alone.
  - id: beyond-the-data
    kind: choice
    prompt: |
      A regression tree predicts rent from floor area alone. Its last leaf, for areas of 80 m² or
      more, holds three flats of 85, 90 and 95 m², which rent for 1500, 1600 and 2000. What does it
      predict for a flat of 200 m²?
    choices:
      - text: 1700, the mean of the rents of the three flats
        correct: true
      - text: 2000, the rent of the nearest flat
        say: Inside a leaf, the tree no longer looks at the predictors at all.
      - text: Over 2000, following the upward trend
        name: tree-extrapolates
        say: A leaf holds one number. It has no slope to follow.
      - text: Nothing, as no leaf covers so large an area
        say: The outer boxes have no limit. Every possible flat falls in some leaf.
    hints:
      - Which leaf does the flat reach, and what does that leaf store?
    explain: |
      $(1500 + 1600 + 2000)/3 = 1700$, for 80 m² and for 200 m² alike. A tree is constant beyond its
      last split, so it never predicts outside the range of the training responses.
  - id: read-a-tree
    kind: number
    output: printed_tree
    names: [prediction, y_hat, value]
    tol: 0.05
    prompt: |
      scikit-learn prints a regression tree. What does it predict at `x1` = <<a>>, `x2` = <<b>>?

      ```text
      <<tree>>
      ```
    answer: value
    hints:
      - Start with the two lines that are least indented. Follow the one that is true.
    explain: |
      At each level, follow the condition that holds. The leaf that you reach has the mean
      <<value>>.
  - id: choosing-a-cut
    kind: read
    text: |
      Five flats of 30, 40, 60, 70 and 90 m² rent for 5, 7, 12, 14 and 17
      hundred. As one leaf, with mean 11, they have a residual sum of squares (RSS) of 98.

      Try a split midway between each pair of neighbours. Each side then predicts its own mean.

      | Split at | Left RSS | Right RSS | Total |
      |---|---|---|---|
      | 35 | 0 | 53 | 53 |
      | 50 | 2 | 12.7 | **14.7** |
      | 65 | 26 | 4.5 | 30.5 |
      | 80 | 53 | 0 | 53 |

      The split at 50 wins. With several predictors, make this table for each and take the best row
      of them all.
  - id: cost-of-a-cut
    kind: formula
    prompt: |
      A split in a regression tree sends the responses $u_1, \ldots, u_m$ left and
      $v_1, \ldots, v_n$ right. Write the total RSS after the split, which the tree tries to make
      small.
    names: [RSS, total RSS, RSS_total, RSS_split, RSS_after, RSS_L + RSS_R, RSS_left + RSS_right,
      cost, total, SSE]
    symbols: {u: vector(m), v: vector(n)}
    define:
      u_bar: sum(u_i, i=1..m)/m
      v_bar: sum(v_i, i=1..n)/n
      y_bar: (sum(u_i, i=1..m) + sum(v_i, i=1..n))/(m + n)
    meanings: {u_bar: the left mean, v_bar: the right mean, y_bar: the mean of all the rows}
    answer: sum((u_i - u_bar)^2, i=1..m) + sum((v_i - v_bar)^2, i=1..n)
    mistakes:
      - answer: sum((u_i - y_bar)^2, i=1..m) + sum((v_i - y_bar)^2, i=1..n)
        name: parent-mean
        say: That is the RSS before the split. Afterwards the two sides predict different numbers.
      - answer: sum((u_i - u_bar)^2, i=1..m)/m + sum((v_i - v_bar)^2, i=1..n)/n
        name: unweighted-children
        say: Averaging within each side lets a side of two rows count as much as one of two hundred.
    hints:
      - What does each side predict for its rows?
      - Square each row's residual. Write a sum as `sum(..., i=1..m)`.
    explain: |
      It is $\text{RSS}_{\text{left}} + \text{RSS}_{\text{right}}$, each about its own mean. Every
      row contributes one squared residual, whichever side it is on.
  - id: score-a-cut
    kind: number
    names: [RSS, total RSS]
    givens:
      a: {from: 3, to: 6}
      b: {from: 7, to: 10}
      c: {from: 11, to: 14}
      d: {from: 15, to: 18}
      f: {from: 19, to: 24}
    prompt: |
      Five rows have $x$ = 1, 2, 3, 4, 5 and $y$ = <<a>>, <<b>>, <<c>>, <<d>>, <<f>>. What is the
      total RSS of a regression tree with the one split $x < 2.5$?
    answer: (a - b)^2/2 + c^2 + d^2 + f^2 - (c + d + f)^2/3
    mistakes:
      - answer: a^2 + b^2 + c^2 + d^2 + f^2 - (a + b + c + d + f)^2/5
        name: parent-mean
        say: That is the RSS with no split. Each side has a mean of its own.
      - answer: (a - b)^2/4 + (c^2 + d^2 + f^2 - (c + d + f)^2/3)/3
        name: unweighted-children
        say: You added two mean squared errors. An RSS is not divided by the number of rows.
      - answer: ((a - b)^2/2 + c^2 + d^2 + f^2 - (c + d + f)^2/3)/5
        name: mean-not-total
        say: That is the mean squared error. The RSS is the total.
    hints:
      - Two rows go left and three go right. Begin with the two means.
    explain: |
      The means are <<(a + b)/2>> and <<(c + d + f)/3>>. The squared residuals add up to
      <<(a - b)^2/2>> on the left and <<c^2 + d^2 + f^2 - (c + d + f)^2/3>> on the right:
      <<answer>> in all.
  - id: best-split
    kind: code
    exercise: best_split
    prompt: |
      Write the search for one split. The cost of a node is passed in, so the same function will
      serve for classification later.
    hints:
      - Sort the rows by one column. A threshold lies midway between two neighbouring values that differ.
      - Start with `best = None`, and skip any split that leaves a side with too few rows.
    explain: |
      A column has at most $n - 1$ different splits, so all $p(n - 1)$ can be tried. Only the order
      of a column's values decides how the rows can be divided, so its units do not matter.
  - id: again-and-again
    kind: read
    text: |
      Having made the best split, treat each side as a fresh problem and split again. Stop at a
      chosen depth, or when a leaf would get too few rows. This is **recursive binary splitting**.
      Below, the five flats are split at 50, and then on the right at 80.

      The method is **greedy**: each split is the best for now, with no thought for later splits,
      and is never revised. There are far too many possible trees to try them all.
    plot:
      x_label: area
      y_label: rent
      series:
        - {kind: line, label: tree, x: [25, 50, 50, 80, 80, 100], y: [6, 6, 13, 13, 17, 17]}
        - {kind: scatter, label: flats, x: [30, 40, 60, 70, 90], y: [5, 7, 12, 14, 17]}
  - id: greedy
    kind: choice
    prompt: |
      Recursive binary splitting grows a regression tree with eight leaves. What is guaranteed?
    choices:
      - text: Each split was the best one for its node
        correct: true
      - text: No other tree with eight leaves has a lower training RSS
        name: greedy-is-optimal
        say: A poorer first split may allow much better later ones, and the method never looks ahead.
      - text: Each split lowered the test error as well as the training error
        say: The splits are chosen on the training rows, and some may fit nothing but noise.
      - text: No predictor is split twice on the way from the root to a leaf
        say: Every predictor is a candidate at every node. That is how a tree makes many steps in one predictor.
    hints:
      - What exactly is compared at the moment when a split is chosen?
    explain: |
      A greedy search promises the best single step. A chain of best steps need not give the best
      tree.
  - id: grow-tree
    kind: code
    exercise: grow_tree
    hints:
      - Build the node's dict first, and return it at once if any reason to stop applies.
      - Otherwise call `grow_tree` on each side's rows, with `depth - 1`.
    explain: |
      Each child is a smaller copy of the same problem. Keeping the cost at every node, and not
      just at the leaves, will let you prune the tree and rank its predictors without the data.
  - id: run-tree
    kind: run
    names: [prediction, y_hat]
    exercise: grow_tree
    task: prediction
    prompt: |
      Fit a regression tree of `y` on `x1` and `x2`, splitting by RSS at midpoints. Allow at most
      two splits between the root and any leaf, keep at least <<min_leaf>> rows in every leaf, and
      do not prune. What does it predict at `x1` = <<a>>, `x2` = <<b>>?
    hints:
      - In scikit-learn, set `max_depth` and `min_samples_leaf`. In R's rpart, set `maxdepth` and `minbucket`, with `minsplit=2` and `cp=0`.
    explain: The prediction is the mean of `y` over the training rows in the same box as that point.
    library: |
      import pandas as pd
      from sklearn.tree import DecisionTreeRegressor

      data = pd.read_csv("data.csv")
      X, y = data.drop(columns="y").to_numpy(), data["y"]
      model = DecisionTreeRegressor(max_depth=2, min_samples_leaf=<<min_leaf>>)
      print(model.fit(X, y).predict([[<<a>>, <<b>>]])[0])
  - id: stairs-and-slopes
    kind: read
    text: |
      A small tree is easy to read, but one tree often predicts worse than other methods. The main
      reason is **variance**. Change a few rows and another split may win at the root. Every later
      split then sees different rows, and the whole tree changes.

      There can be **bias** too: it takes many steps to imitate a smooth slope, as below. But a
      straight line can be just as biased when the truth has steps.
    plot:
      x_label: x
      y_label: y
      series:
        - {curve: x, from: 0, to: 8, label: truth}
        - {kind: line, label: tree, x: [0, 2, 2, 4, 4, 6, 6, 8], y: [1, 1, 3, 3, 5, 5, 7, 7]}
  - id: tree-or-line
    kind: choice
    prompt: |
      A courier charges 4 for a parcel under 2 kg, 15 for a heavier one that travels under 50 km,
      and 30 otherwise, plus small random extras. You have 2,000 invoices across all three cases.
      Which predicts the charge better from weight and distance: a small tree, or a linear model
      in those two predictors?
    choices:
      - text: The tree, since the charge is constant on boxes
        correct: true
      - text: The linear model, since a single tree always predicts poorly
        name: trees-always-poor
        say: Trees often lose, but not always. Ask which model can take the shape of these charges.
      - text: The linear model, since both of the predictors are numeric
        say: The type of the predictors does not decide it. The shape of the true function does.
      - text: The tree, since it has less variance than a linear model
        say: Low variance is not a strength of trees. Compare the two models' bias here.
    hints:
      - Sketch the charge over a map of weight and distance. How many splits would reproduce it?
    explain: |
      Two splits reproduce the charges, and 2,000 rows locate them well. No plane can, however much
      data it has. If the charge were a rate per kg plus a rate per km, the linear model would win.
  - id: unstable
    kind: choice
    prompt: |
      Two analysts each grow a deep regression tree on a random half of the same data. Both trees
      fit their own half almost perfectly, but they have different roots and disagree widely on new
      rows. What does the disagreement show?
    choices:
      - text: High variance, as the fit follows the sample
        correct: true
      - text: High bias, as boxes cannot follow the truth
        say: Bias is the part of the error that repeated fits share. It cannot make them disagree.
      - text: A bug, as the search for splits has no randomness in it
        say: The search is deterministic, but it was given two different samples.
    hints:
      - The method and the population were the same. What differed?
    explain: |
      An early change of split passes down to every node below it, and small leaves average few
      rows. Pruning and averaging many trees are two ways to lower this variance.
  - id: next
    kind: read
    text: |
      A tree predicts a mean in each box, and chooses its splits one at a time.

      In the book, read Section 8.1.1 up to tree pruning, and Sections 8.1.3 and 8.1.4. Then try
      Exercise 8 (a) and (b) of Chapter 8.
  - id: leaf-after-a-row
    kind: number
    practises: leaf-value
    givens:
      n: {from: 3, to: 9}
      m: {from: 10, to: 20}
      y: {from: 30, to: 50}
    names: [prediction, mean, y_hat]
    prompt: |
      A leaf of a regression tree holds <<n>> rows and predicts <<m>>. A row with response <<y>> is
      added to it, and the splits stay the same. What does it predict now?
    answer: (n*m + y)/(n + 1)
    mistakes:
      - answer: (m + y)/2
        name: unweighted
        say: The old prediction stands for several rows.
    hints:
      - Find the total of the responses.
    explain: 'The leaf predicts its mean: <<n*m + y>>/<<n + 1>> = <<answer>>.'
  - id: cost-of-another-value
    kind: formula
    practises: leaf-value
    symbols: {n: count, c: real, m: real}
    names: [rise, increase]
    prompt: |
      A leaf holds $n$ responses with mean $m$. By how much does its RSS rise if it predicts $c$ in
      place of $m$?
    answer: n*(c - m)^2
    mistakes:
      - answer: (c - m)^2
        name: constant-summed-once
        say: Every row adds that much.
    hints:
      - Write $y_i - c = (y_i - m) + (m - c)$ and expand the square.
    explain: The cross terms add up to 0, which leaves $n(c - m)^2$. So the mean is best.
  - id: read-another-tree
    kind: choice
    practises: read-a-tree
    givens:
      s: {from: 3, to: 5}
      t: {from: 3, to: 7}
      a: {from: 0.5, to: 9.5, step: 1}
      b: {from: 0.5, to: 9.5, step: 1}
    prompt: |
      A tree asks $x_1 < <<s>>$. If yes, it predicts 10. If no, it asks $x_2 < <<t>>$, and predicts
      20 for yes and 30 for no. What does it predict at $x_1 = <<a>>$, $x_2 = <<b>>$?
    choices:
      - text: 10
        correct: a < s
        say: Start at the root. The second question is asked only after a no.
      - text: 20
        correct: a > s and b < t
        say: Start at the root. The second question is asked only after a no.
      - text: 30
        correct: a > s and b > t
        say: Start at the root. The second question is asked only after a no.
    hints:
      - Answer the first question first.
    explain: Compare <<a>> with <<s>>. Only if it is larger does $x_2$ matter.
  - id: possible-prediction
    kind: choice
    practises: beyond-the-data
    givens:
      lo: {from: 30, to: 40, step: 2}
      hi: {from: 60, to: 70, step: 2}
      v: {from: 5, to: 95, step: 2}
    prompt: |
      The training responses of a regression tree run from <<lo>> to <<hi>>. A program reports that
      the tree predicts <<v>> for a new row with extreme predictors. Is that possible?
    choices:
      - text: Yes, it is in range
        correct: v > lo and v < hi
        say: Each prediction is a mean of some training responses.
      - text: No, it is too high
        correct: v > hi
        say: Each prediction is a mean of some training responses.
      - text: No, it is too low
        correct: v < lo
        say: Each prediction is a mean of some training responses.
    hints:
      - What does a leaf store?
    explain: A mean of training responses lies between <<lo>> and <<hi>>.
  - id: better-of-two
    kind: choice
    practises: cost-of-a-cut
    givens:
      n: [10, 20, 80, 90]
      a: {from: 1, to: 3}
      b: {from: 9, to: 12}
      c: {from: 5, to: 7}
    where:
      - n*a + (100 - n)*b != 100*c
    prompt: |
      Split A gives <<n>> rows with MSE <<a>> and <<100 - n>> rows with MSE <<b>>. Split B of the
      same node gives two sides of 50 rows, each with MSE <<c>>. Which does a regression tree
      prefer?
    choices:
      - text: Split A
        correct: n*a + (100 - n)*b < 100*c
        say: Multiply each MSE by its number of rows, and add.
      - text: Split B
        correct: n*a + (100 - n)*b > 100*c
        say: Multiply each MSE by its number of rows, and add.
    hints:
      - The tree compares total RSS.
    explain: The totals are <<n*a + (100 - n)*b>> for A and <<100*c>> for B.
  - id: see-the-split
    kind: choice
    practises: score-a-cut
    output: one_step
    prompt: A regression tree makes one split on these points. Which gives the lowest RSS?
    choices:
      - text: $x < 2.5$
        correct: t = 2.5
        say: One side of that split holds both high and low points.
      - text: $x < 4.5$
        correct: t = 4.5
        say: One side of that split holds both high and low points.
      - text: $x < 6.5$
        correct: t = 6.5
        say: One side of that split holds both high and low points.
    hints:
      - Each side is fitted by one constant.
    explain: With $x < <<t>>$, the points on each side are close to their own mean.
  - id: which-root
    kind: choice
    practises: greedy
    givens:
      a: {from: 30, to: 50}
      b: {from: 30, to: 50}
      c: {from: 5, to: 60}
      d: {from: 5, to: 60}
    where:
      - a != b
      - a + c != b + d
    prompt: |
      At the root, split A lowers the RSS by <<a>>, and the best next split would lower it by <<c>>
      more. For split B these numbers are <<b>> and <<d>>. No other root does as well as either.
      Recursive binary splitting makes two splits. What happens?
    choices:
      - text: It starts with A, and that gives the better tree
        correct: a > b and a + c > b + d
        say: The root is chosen by its own gain. Then compare the two totals.
      - text: It starts with A, and that gives the worse tree
        correct: a > b and a + c < b + d
        say: The root is chosen by its own gain. Then compare the two totals.
      - text: It starts with B, and that gives the better tree
        correct: a < b and a + c < b + d
        say: The root is chosen by its own gain. Then compare the two totals.
      - text: It starts with B, and that gives the worse tree
        correct: a < b and a + c > b + d
        say: The root is chosen by its own gain. Then compare the two totals.
    hints:
      - A greedy method does not look ahead.
    explain: It compares <<a>> with <<b>>, although the totals are <<a + c>> and <<b + d>>.
  - id: suits-a-tree
    kind: choice
    practises: tree-or-line
    show: 4
    several: true
    prompt: |
      With plenty of data, for which of these true functions does a tree with four leaves beat a
      linear model in $x_1$ and $x_2$? Both predictors are uniform from 0 to 10.
    choices:
      - text: 8 if $x_1 > 5$, otherwise 1
        correct: true
      - text: 9 if $x_1 > 5$ and $x_2 > 5$, otherwise 0
        correct: true
      - text: 6 if $3 < x_2 < 7$, otherwise 2
        correct: true
      - text: $2x_1 + 3x_2$
        say: A linear model fits a plane exactly.
      - text: $5 - x_1$
        say: Four steps can only approximate a slope.
      - text: The mean of $x_1$ and $x_2$
        say: That is linear in both predictors.
    hints:
      - Which are constant on a few boxes?
    explain: The model whose form matches the truth has no bias.
  - id: diagnose-trees
    kind: choice
    practises: unstable
    givens:
      s: [1, 2, 8, 10]
      m: [38, 49, 51, 62]
    where:
      - abs(m - 50) > 3*s or abs(m - 50) < s
    prompt: |
      Trees are grown on five independent samples. At a point where the true mean is 50, they
      predict <<m - 2*s>>, <<m + s>>, <<m>>, <<m + 2*s>> and <<m - s>>. Which is the main source of
      their error?
    choices:
      - text: Bias
        correct: abs(m - 50) > 3*s
        say: Compare the spread of the predictions with the distance of their mean from 50.
      - text: Variance
        correct: abs(m - 50) < s
        say: Compare the spread of the predictions with the distance of their mean from 50.
    hints:
      - Find the mean of the five.
    explain: |
      Their mean is <<m>>, so the squared bias is about <<(m - 50)^2>>. Their variance is
      <<2.5*s^2>>.
