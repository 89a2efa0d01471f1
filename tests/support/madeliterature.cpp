// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/madeliterature.h"

#include "core/jobs/random.h"
#include "core/text/strings.h"

#include <QJsonArray>

#include <cmath>
#include <set>

namespace tagscope::test {
namespace {

QString meshIdOf(uint32_t tag)
{
    return u"D%1"_s.arg(100000 + tag);
}

} // namespace

MadeLiterature::MadeLiterature(uint32_t papers, int firstYear)
{
    constexpr double growth = 0.04;
    const double years = 2025 - firstYear;
    Random random(1);
    for (uint32_t paper = 0; paper < papers; ++paper) {
        // A few are added years late.
        const double place = (random.chance(0.03) ? random.below(paper + 1) : paper) / static_cast<double>(papers);
        const double time =
            std::max(0.0, std::log1p(place * std::expm1(growth * years)) / growth - 0.003 * random.below(100));
        const auto month = static_cast<uint32_t>(12 * (time - std::floor(time))) + 1;
        const uint32_t precision = random.below(10);
        m_dates.push_back(
            10000 * static_cast<uint32_t>(firstYear + time)
            + (precision == 0 ? 0 : 100 * month + (precision < 5 && month > 1 ? 0 : 2 + random.below(27))));
        m_topics.push_back(
            static_cast<uint8_t>((static_cast<uint32_t>(time / 3) + Random(paper / 12).below(10)) % topics));
    }
}

std::optional<uint32_t> MadeLiterature::paperOfPmid(uint32_t pmid) const
{
    const uint32_t paper = (pmid - 1000) - (pmid - 1000) / 9;
    return pmid >= 1000 && paper < size() && pmidOf(paper) == pmid ? std::optional(paper) : std::nullopt;
}

QString MadeLiterature::doiOf(uint32_t paper)
{
    return (paper % 7 == 0 ? u"10.5555/a,b#%1"_s : u"10.5555/p%1"_s).arg(paper);
}

std::vector<uint32_t> MadeLiterature::referencesOf(uint32_t paper) const
{
    Random random = Random(2).keyed(paper);
    std::set<uint32_t> cited;
    for (uint32_t left = paper == 0 || random.chance(0.2) ? 0 : 3 + random.below(35); left > 0; --left) {
        const double nearness = std::pow(random.below(1000000) / 1e6, 0.3);
        auto other = static_cast<uint32_t>(nearness * paper);
        const bool isClassic = random.chance(0.3);
        while (!isClassic && other > 0 && topicOf(other) != topicOf(paper) && random.chance(0.995))
            --other;
        cited.insert(isClassic ? other - other % (size() / 300) : other);
    }
    return {cited.begin(), cited.end()};
}

std::vector<uint32_t> MadeLiterature::tagsOf(uint32_t paper) const
{
    Random random = Random(3).keyed(paper);
    std::set<uint32_t> tags;
    for (int left = random.chance(0.1) ? 0 : 6; left > 0; --left)
        tags.insert(left > 2 ? 100 + 8 * topicOf(paper) + random.below(8) : random.below(30));
    return {tags.begin(), tags.end()};
}

QByteArray MadeLiterature::pubMedXml(uint32_t paper) const
{
    const Date date = dateOf(paper);
    QString headings;
    for (const uint32_t tag : tagsOf(paper))
        headings +=
            u"<MeshHeading><DescriptorName UI='%1'>Heading %1</DescriptorName></MeshHeading>"_s.arg(meshIdOf(tag));
    QString references;
    const QString reference =
        u"<Reference><ArticleIdList><ArticleId IdType='pubmed'>%1</ArticleId></ArticleIdList></Reference>"_s;
    for (const uint32_t cited : paper % 3 == 0 ? std::vector<uint32_t>() : referencesOf(paper))
        references +=
            reference.arg(pmidOf(cited)) + (cited % 40 == 7 ? reference.arg(1008 + 9 * (cited / 8)) : QString());
    return u"<PubmedArticle><MedlineCitation><PMID "
           u"Version='1'>%1</PMID><Article><Journal><JournalIssue><PubDate><Year>%2</Year>%3%4</PubDate></JournalIssue>"
           "<Title>Generated</Title></Journal><ArticleTitle>Paper %1 on "
           "fever</ArticleTitle><Abstract><AbstractText>Made up.</AbstractText></Abstract></Article>"
           "<MeshHeadingList>%5</MeshHeadingList></MedlineCitation><PubmedData><ArticleIdList><ArticleId "
           "IdType='doi'>%6</ArticleId></ArticleIdList>"
           "<ReferenceList>%7</ReferenceList></PubmedData></PubmedArticle>\n"_s
               .arg(QString::number(pmidOf(paper)), QString::number(date.year()),
                    date.month() == 0 ? QString() : u"<Month>%1</Month>"_s.arg(date.month()),
                    date.day() == 0 ? QString() : u"<Day>%1</Day>"_s.arg(date.day()), headings, doiOf(paper),
                    references)
               .toUtf8();
}

QJsonObject MadeLiterature::openAlexJson(uint32_t paper) const
{
    const Date date = dateOf(paper);
    QJsonArray references;
    for (const uint32_t cited : referencesOf(paper))
        references << u"https://openalex.org/W%1"_s.arg((cited % 40 == 7 ? 900000000 : 100000000) + cited);
    QJsonArray headings;
    for (const uint32_t tag : tagsOf(paper))
        headings << QJsonObject{{u"descriptor_ui"_s, meshIdOf(tag)},
                                {u"descriptor_name"_s, u"Heading "_s + meshIdOf(tag)}};
    return {{u"id"_s, u"https://openalex.org/W%1"_s.arg(100000000 + paper)},
            {u"doi"_s, u"https://doi.org/"_s + doiOf(paper)},
            {u"ids"_s, QJsonObject{{u"pmid"_s, u"https://pubmed.ncbi.nlm.nih.gov/%1"_s.arg(pmidOf(paper))}}},
            {u"title"_s, u"Paper %1 on fever"_s.arg(pmidOf(paper))},
            {u"publication_date"_s,
             QDate(date.year(), std::max(date.month(), 1), std::max(date.day(), 1)).toString(Qt::ISODate)},
            {u"referenced_works"_s, references},
            {u"mesh"_s, headings}};
}

QByteArrayList MadeLiterature::tables() const
{
    QByteArrayList tables{"id,title,date\n", "citing,cited\n", "paper,source,tag\n"};
    for (uint32_t paper = 0; paper < size(); ++paper) {
        const QByteArray id = QByteArray::number(pmidOf(paper));
        tables[0] += id + ",Paper " + id + "," + dateOf(paper).iso().c_str() + '\n';
        for (const uint32_t cited : referencesOf(paper))
            tables[1] += id + ',' + QByteArray::number(pmidOf(cited)) + '\n';
        for (const uint32_t tag : tagsOf(paper))
            tables[2] += id + ",mesh,h" + QByteArray::number(tag) + '\n';
    }
    return tables;
}

} // namespace tagscope::test
