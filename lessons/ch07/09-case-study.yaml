format: 1
id: co2-study
title: 'Case study: carbon dioxide'
section: '7.8'
needs: [gam, k-fold]
terms:
  seasonality: 季节性
definitions:
  seasonality:
    text: A pattern in a time series that repeats with a fixed period, such as a year.
    also: [seasonal cycle]
problems:
  - id: mauna-loa
    output: mauna_loa_weeks
    data: output
    text: |
      Each row is a week at Mauna Loa. The response `co2` is in parts per million (ppm). `year` is
      the date as a decimal, and `day` is the day of the year.
steps:
  - id: the-job
    kind: read
    text: |
      Carbon dioxide in the air has been measured at Mauna Loa, in Hawaii, since 1958. You get the
      real readings, by Keeling and Whorf, for about four weeks a year, up to 2001. Your job is to
      estimate the weeks between them.

      The readings have a long trend, and a cycle that repeats each year, called **seasonality**.
      That suggests an additive model:

      $$\text{co2} = \beta_0 + f_1(\text{year}) + f_2(\text{day}) + \epsilon$$

      We have added a random `fold` from 1 to 5, and `month_mean`, the mean of all the readings in
      that month of that year, including those that are not in your file. All the questions use **one file**. Plot it first.
  - id: no-reading
    kind: number
    part_of: mauna-loa
    output: complete_rows
    count: true
    unit: rows
    names: [n]
    prompt: How many rows have no reading of `co2`?
    answer: rows - whole
    mistakes:
      - answer: whole
        say: That many do have a reading.
        name: counted-kept
    hints:
      - An empty cell is a missing value.
    explain: |
      There are <<answer>>. Drop them. A row with no response cannot help the fit, and filling in
      the mean of 44 years would often give a value far from the true one.
    library: |
      import pandas as pd

      data = pd.read_csv("data.csv")
      print(data["co2"].isna().sum())
  - id: recent-rise
    kind: number
    part_of: mauna-loa
    output: co2_rise
    names: [slope, b_1, beta_1]
    unit: ppm per year
    prompt: |
      Drop the rows with no reading, and keep those with `year` of at least <<split>>. What is the
      slope of the least squares line of `co2` on `year`?
    answer: late
    mistakes:
      - answer: early
        say: That is the slope for the earlier rows.
        name: wrong-rows
    hints:
      - Select the rows first, and then fit a line with an intercept.
    explain: |
      The level rose by <<answer>> ppm a year, against <<1*early>> in the earlier rows. So one
      straight line will not fit the trend.
    library: |
      import pandas as pd
      import statsmodels.formula.api as smf

      data = pd.read_csv("data.csv").dropna()
      late = data[data["year"] >= <<split>>]
      print(smf.ols("co2 ~ year", late).fit().params["year"])
  - id: which-folds
    kind: choice
    part_of: mauna-loa
    prompt: |
      The model will estimate single weeks that lie between the rows of the file. Which held-out
      sets imitate that use best?
    choices:
      - text: Rows drawn at random from all years
        correct: true
      - text: The last ten years
        say: That tests a forecast far beyond the data, which is a harder job.
        name: extrapolation-tested
      - text: Five blocks of about nine consecutive years
        say: That tests gaps of nine years. The real gaps are a few months.
        name: extrapolation-tested
      - text: One season of the year at a time
        say: The model would then have no data for a part of the cycle.
    hints:
      - How far is a week to be estimated from the nearest training row?
    explain: |
      A random row has training rows on both sides, as the weeks to be estimated have. For a
      forecast, you would hold out later years instead.
  - id: tune-trend
    kind: choice
    part_of: mauna-loa
    output: co2_knots
    prompt: |
      Drop the rows with no reading. Fit `co2` by least squares, with an intercept and two natural
      splines whose knots are evenly spaced. The spline in `day` has boundary knots at 0 and 366, and 4
      interior knots. The spline in `year` has boundary knots at 1958 and 2002. With no interior knot it
      is a line. Cross-validate on the column `fold`. Which number of interior knots in `year` has
      the lowest mean MSE?

      Powers and spline terms can be nearly collinear. From version 1.9, scikit-learn's
      `LinearRegression` then leaves out part of the model, unless you pass `tol=1e-12`.
    choices:
      - text: <<k_1>>
        correct: best = 1
        say: Another number does better on the held-out folds.
      - text: <<k_2>>
        correct: best = 2
        say: Another number does better on the held-out folds.
      - text: <<k_3>>
        correct: best = 3
        say: Another number does better on the held-out folds.
    hints:
      - In a statsmodels formula, `cr` with `constraints='center'` is a natural spline without its constant.
    explain: |
      For <<k_1>>, <<k_2>> and <<k_3>> knots, the CV error is <<e_1>>, <<e_2>> and <<e_3>>. Too few
      knots miss the bends of the trend, and too many follow noise.
    library: |
      import numpy as np
      import pandas as pd
      import statsmodels.formula.api as smf

      data = pd.read_csv("data.csv").dropna()

      def spline(name, low, high, k):
          knots = np.linspace(low, high, k + 2)[1:-1].tolist()
          ends = f"lower_bound={low}, upper_bound={high}"
          how = f"knots={knots}, {ends}, constraints='center'"
          return f"cr({name}, {how})"

      def model(k):
          trend = spline("year", 1958, 2002, k) if k else "year"
          return f"co2 ~ {trend} + {spline('day', 0, 366, 4)}"

      def cv_error(k):
          errors = []
          for fold, test in data.groupby("fold"):
              fit = smf.ols(model(k), data[data["fold"] != fold]).fit()
              errors.append(((test["co2"] - fit.predict(test)) ** 2).mean())
          return np.mean(errors)

      print(min([<<k_1>>, <<k_2>>, <<k_3>>], key=cv_error))
  - id: season-gain
    kind: number
    part_of: mauna-loa
    output: co2_season_gain
    names: [CV, MSE, CV error]
    tol: 1%
    prompt: |
      Drop the rows with no reading. Fit `co2` by least squares, with an intercept and two natural
      splines whose knots are evenly spaced. The spline in `day` has boundary knots at 0 and 366, and 4
      interior knots. The spline in `year` has boundary knots at 1958 and 2002, and <<K>> interior knots.
      Cross-validate on the column `fold`. What is the mean of the five held-out MSEs?
    answer: both
    mistakes:
      - answer: alone
        say: That model has no curve in `day`.
        name: no-season
      - answer: sqrt(both)
        say: That is the root of the MSE.
        name: root
    hints:
      - The knots are fixed, so only the coefficients are refitted in each fold.
    explain: |
      It is <<answer>>. Without the curve in `day` it is <<1*alone>>, so the season explains most of
      what the trend leaves.
    library: |
      import numpy as np
      import pandas as pd
      import statsmodels.formula.api as smf

      data = pd.read_csv("data.csv").dropna()

      def spline(name, low, high, k):
          knots = np.linspace(low, high, k + 2)[1:-1].tolist()
          ends = f"lower_bound={low}, upper_bound={high}"
          how = f"knots={knots}, {ends}, constraints='center'"
          return f"cr({name}, {how})"

      def model(k):
          trend = spline("year", 1958, 2002, k) if k else "year"
          return f"co2 ~ {trend} + {spline('day', 0, 366, 4)}"

      def cv_error(k):
          errors = []
          for fold, test in data.groupby("fold"):
              fit = smf.ols(model(k), data[data["fold"] != fold]).fit()
              errors.append(((test["co2"] - fit.predict(test)) ** 2).mean())
          return np.mean(errors)

      print(cv_error(<<K>>))
  - id: season-swing
    kind: number
    part_of: mauna-loa
    output: co2_season_swing
    names: [difference]
    unit: ppm
    tol: 0.02
    prompt: |
      Drop the rows with no reading. Fit `co2` by least squares, with an intercept and two natural
      splines whose knots are evenly spaced. The spline in `day` has boundary knots at 0 and 366, and 4
      interior knots. The spline in `year` has boundary knots at 1958 and 2002, and 3 interior knots. With
      `year` held fixed, how much higher is the prediction on day <<spring>> than on day <<autumn>>?
    answer: swing
    mistakes:
      - answer: -swing
        say: Subtract the later day from the earlier one.
        name: sign-slip
    hints:
      - Predict for two rows that have the same `year`.
    explain: |
      It is <<answer>> ppm higher, since plants in the northern hemisphere absorb carbon dioxide in
      summer. The model is additive, so it gives this same difference in every year.
    library: |
      import numpy as np
      import pandas as pd
      import statsmodels.formula.api as smf

      data = pd.read_csv("data.csv").dropna()

      def spline(name, low, high, k):
          knots = np.linspace(low, high, k + 2)[1:-1].tolist()
          ends = f"lower_bound={low}, upper_bound={high}"
          how = f"knots={knots}, {ends}, constraints='center'"
          return f"cr({name}, {how})"

      def model(k):
          trend = spline("year", 1958, 2002, k) if k else "year"
          return f"co2 ~ {trend} + {spline('day', 0, 366, 4)}"

      days = pd.DataFrame({"year": 1980, "day": [<<spring>>, <<autumn>>]})
      spring, autumn = smf.ols(model(3), data).fit().predict(days)
      print(spring - autumn)
  - id: too-good
    kind: choice
    part_of: mauna-loa
    prompt: |
      Adding `month_mean` as a predictor lowers the cross-validation MSE. Why should you still leave
      it out?
    choices:
      - text: It is made from the reading that is to be predicted
        correct: true
      - text: It is too strongly correlated with the year
        say: |
          Correlated predictors make coefficients uncertain, but they can still predict well.
        name: collinearity-blamed
      - text: It has a different unit from the other predictors
        say: Least squares predictions do not depend on units.
      - text: It makes the model overfit
        say: Overfitting would raise the error on held-out rows.
        name: overfitting
    hints:
      - Which readings go into this mean? Would you have them all for a week that is to be estimated?
    explain: |
      It includes the row's own response, which is leakage. Cross-validation cannot detect that,
      since the leak is inside each row.
  - id: missing-weeks
    kind: predict
    part_of: mauna-loa
    prompt: |
      The test file has other weeks from the same years. Their `month_mean` is not known, so it
      holds the code −99.99. Choose an additive model by cross-validation, fit it, and predict
      `co2`.

      Powers and spline terms can be nearly collinear. From version 1.9, scikit-learn's
      `LinearRegression` then leaves out part of the model, unless you pass `tol=1e-12`.
    hints:
      - Use a curve in `year` and a curve in `day`. Plot the residuals against each.
    explain: |
      Two splines with about a dozen coefficients have an RMSE of about 0.6 ppm. They fill gaps
      well, but they would not forecast well for long: beyond the data, the trend is only a straight
      line.
    library: |
      import numpy as np
      import pandas as pd
      import statsmodels.formula.api as smf

      data = pd.read_csv("data.csv").dropna()

      def spline(name, low, high, k):
          knots = np.linspace(low, high, k + 2)[1:-1].tolist()
          ends = f"lower_bound={low}, upper_bound={high}"
          how = f"knots={knots}, {ends}, constraints='center'"
          return f"cr({name}, {how})"

      def model(k):
          trend = spline("year", 1958, 2002, k) if k else "year"
          return f"co2 ~ {trend} + {spline('day', 0, 366, 4)}"

      test = pd.read_csv("test.csv")
      test["prediction"] = smf.ols(model(5), data).fit().predict(test)
      test[["id", "prediction"]].to_csv("predictions.csv", index=False)
  - id: next
    kind: read
    text: |
      A few curves, each of which you can plot and explain, can describe a complicated series.

      In the book, work through the lab in Section 7.8. Then try Exercises 9 and 10 of Chapter 7.
