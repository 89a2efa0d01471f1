// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/jobs/random.h"
#include "core/stats/inference.h"
#include "tests/support/suite.h"

namespace tagscope::test {

class StatsTest : public QObject
{
    Q_OBJECT

private slots:
    void quartilesAreTypeSeven()
    {
        // numpy.quantile, whose default is R's type 7, gives 0.565, 0.655 and 0.7775.
        const TukeyBox box = tukeyBox(std::vector{0.05, 0.5, 0.55, 0.61, 0.62, 0.69, 0.74, 0.79, 0.88, 1.0});
        QCOMPARE(box.q1, 0.565);
        QCOMPARE(box.median, 0.655);
        QCOMPARE(box.q3, 0.7775);
        QCOMPARE(box.whiskers.low, 0.5);
        QCOMPARE(box.whiskers.high, 1.0);
        QCOMPARE(box.outliers, 1U);
    }

    void intervals()
    {
        // Of 101 tosses with 50 heads, the binomial's 2.5th and 97.5th percentiles are 40 and 60.
        std::vector<double> tosses(101);
        std::fill_n(tosses.begin(), 50, 1);
        COMPARE_NEAR(meanInterval(tosses, 1).value().low, 40.0 / 101, 0.011);
        COMPARE_NEAR(meanInterval(tosses, 1).value().high, 60.0 / 101, 0.011);
        tosses.assign(10000, 0);
        std::fill_n(tosses.begin(), 5000, 1);
        COMPARE_NEAR(meanInterval(tosses, 1).value().high, 0.5 + 1.959964 * 0.5 / std::sqrt(9999), 1e-9);
        QVERIFY(!meanInterval(std::vector{0.7}, 1));
    }

    void testsAgreeWithSciPy()
    {
        // SciPy 1.17's wilcoxon and mannwhitneyu, both asymptotic and without continuity correction. 0.3 - 0.2 ties
        // with 0.1.
        COMPARE_NEAR(signedRankP(std::vector{0.3 - 0.2, -0.05, 0.2, 0.0, 0.1, 0.35, -0.1, 0.05, 0.15, 1e-15, 0.3, 0.1}),
                     0.027292680728474263, 1e-12);
        COMPARE_NEAR(rankSumP(std::vector{0.5, 0.5, 0.7, 0.9, 1.0, 1.0, 0.8}, std::vector{0.5, 0.4, 0.6, 0.7, 0.2}),
                     0.048888322392428886, 1e-12);
        QCOMPARE(signedRankP(std::vector{0.0, 0.0}), 1.0);
        // Its binomtest(7, 20).proportion_ci(method="wilson").
        QCOMPARE(shareInterval(7, 20).low, 0.1811918241010821);
        QCOMPARE(shareInterval(7, 20).high, 0.5671457233147637);
    }

    void holmAgreesWithStatsmodels()
    {
        const std::vector expected{0.04, 0.09, 0.09, 0.025, 0.6};
        const std::vector adjusted = holmAdjusted(std::vector{0.01, 0.04, 0.03, 0.005, 0.6});
        for (size_t test = 0; test < expected.size(); ++test)
            QCOMPARE(adjusted.at(test), expected[test]);
    }

    void randomNumbersAreSplitMix64()
    {
        // From seed 0 the published generator first gives 0xe220a8397b1dcdaf, which is the state here. The expected
        // value is the published generator's first from that state.
        QCOMPARE(Random(0).next(), 0xa706dd2f4d197e6fU);
    }
};

TAGSCOPE_SUITE(StatsTest)

} // namespace tagscope::test

#include "statstest.moc"
