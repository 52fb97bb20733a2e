format: 1
id: brackets
title: "y[train] and [/ stay"
section: "2.1"
extra: true
terms:
  "x[i] [/b]": "[bold]下标"
steps:
  - id: markup
    kind: choice
    prompt: Is y[train] x[i] [/ shown, and $b_1 x_1 + b_2 x_2$?
    choices:
      - text: |
          First line of [b]one

          second line of it
        correct: true
      - {text: "[/] no", say: "Look at z[test] [/ again."}
    hints: ["Try w[k] [/red]"]
  - id: wide
    kind: read
    text: |
      线性判别分析假设每一类的观测都来自正态分布并且各类共用同一个协方差矩阵因此决策边界是线性的而二次判别分析允许每一类有自己的协方差矩阵所以边界是二次曲线
    plot:
      x_label: sample size
      series:
        - {curve: 1/sqrt(x), from: 1, to: 50}
  - id: long
    kind: read
    text: |
      - Point 1
      - Point 2
      - Point 3
      - Point 4
      - Point 5
      - Point 6
      - Point 7
      - Point 8
      - Point 9
      - Point 10
      - Point 11
      - Point 12
      - Point 13
      - Point 14
      - Point 15
      - Point 16
      - Point 17
      - Point 18
      - Point 19
      - Point 20
      - Point 21
      - Point 22
      - Point 23
      - Point 24
