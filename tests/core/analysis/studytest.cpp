// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/study.h"
#include "core/importing/demo.h"
#include "tests/support/commandline.h"
#include "tests/support/folder.h"
#include "tests/support/suite.h"

namespace tagscope::test {

class StudyTest : public QObject
{
    Q_OBJECT

    /// Papers of ten topics that cite their own topic. `human` and `good` name the topic of most, `noise` is chance.
    static QByteArrayList topicPapers()
    {
        QString papers = u"id,title,date\n"_s;
        QString citations = u"citing,cited\n"_s;
        QString tags = u"paper,source,tag\n"_s;
        for (int paper = 0; paper < 600; ++paper) {
            papers += u"p%1,On the heart and the lung,2020-01\n"_s.arg(paper);
            for (const int step : {10, 70, 130, 290})
                citations += u"p%1,p%2\n"_s.arg(paper).arg((paper + step) % 600);
            for (const auto& [source, tag, isGiven] : {std::tuple(u"human"_s, paper % 10, paper % 7 != 0),
                                                       {u"good"_s, paper % 10, paper % 9 != 0},
                                                       {u"rare"_s, paper % 10, paper % 11 == 0},
                                                       {u"noise"_s, 20 + paper * paper / 7 % 13, true}}) {
                if (isGiven)
                    tags += u"p%1,%2,topic %3\n"_s.arg(paper).arg(source).arg(tag);
            }
        }
        return {papers.toUtf8(), citations.toUtf8(), tags.toUtf8()};
    }

private slots:
    void theVerdictsFollowTheNumbers()
    {
        using enum Study::Outcome;
        const Folder folder;
        folder.import(topicPapers());
        const auto outcomes = [&](const QStringList& automatic) {
            const Study study = studyOf(Planner(folder.open()), u"HUMAN"_s, automatic, exactParameters(), Job());
            std::vector<Study::Outcome> found;
            found.reserve(4);
            for (const int claim : {0, 1, 2, 3})
                found.push_back(study.outcomeOf(static_cast<Study::Claim>(claim)));
            return found;
        };
        QCOMPARE(outcomes({u"good"_s, u"rare"_s}), (std::vector{Held, Held, Held, Held}));
        QCOMPARE(outcomes({u"noise"_s}), (std::vector{Held, Untested, Failed, Failed}));
        QCOMPARE(outcomes({u"rare"_s})[2], Untested);
        VERIFY_MENTIONS(failureOf([&] { outcomes({u"human"_s}); }), "needs an automatic source");
    }

    void theCommandRunsTheTaggersThatItCan()
    {
        const Folder folder;
        folder.import(topicPapers());
        const Outcome without = runCli(folder.corpusPath(), u"study --source human"_s);
        QCOMPARE(without.exitCode, 1);
        VERIFY_MENTIONS(without.errors.simplified(), "ctdbase.org");

        folder.importFixtures("concepts.ttl");
        const Outcome with = runCli(folder.corpusPath(), u"study --source human --source good --json --report "_s
                                                             + folder.path(u"s.html"_s));
        QCOMPARE(with.json()[u"outcomes"][u"random"].toString(), u"held"_s);
        QCOMPARE(with.item("sources", 2)[u"source"].toString(), u"auto-concepts"_s);
        const QString report = QString::fromUtf8(readFile(folder.path(u"s.html"_s)));
        for (const char* part : {"Table 1.", "Figure 4.", "auto-genes, which would stand in", "genenames.org"})
            QVERIFY2(report.contains(toQString(part)), part);
    }
};

TAGSCOPE_SUITE(StudyTest)

} // namespace tagscope::test

#include "studytest.moc"
