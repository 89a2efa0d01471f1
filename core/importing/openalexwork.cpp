// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/importing/openalexwork.h"

#include "core/importing/datespelling.h"
#include "core/text/strings.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tagscope {
namespace {

using Json = simdjson::simdjson_result<simdjson::dom::element>;

std::string_view stringOf(const Json& value)
{
    std::string_view text;
    return value.get(text) == simdjson::SUCCESS ? trimmed(text) : std::string_view();
}

std::string_view firstString(const Json& preferred, const Json& other)
{
    return stringOf(preferred).empty() ? stringOf(other) : stringOf(preferred);
}

/// Older files hold numbers as strings.
std::optional<double> numberOf(const Json& value)
{
    double number = 0;
    const std::string_view text = stringOf(value);
    const bool isNumber = value.get(number) == simdjson::SUCCESS
                          || std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::vector<Json> itemsOf(const Json& value)
{
    std::vector<Json> items;
    if (simdjson::dom::array array; value.get(array) == simdjson::SUCCESS) {
        for (simdjson::dom::element item : array)
            items.emplace_back(std::move(item)); // NOLINT(performance-move-const-arg): simdjson takes only rvalues
    }
    return items;
}

std::optional<Date> writtenDate(const Json& work)
{
    const DateReadings readings = readDate(stringOf(work["publication_date"]));
    return readings.isAmbiguous() ? std::nullopt : readings.read(DateOrder::Unknown);
}

Date publicationDate(const Json& work)
{
    const auto date = writtenDate(work);
    if (!date)
        return Date::fromParts(
                   static_cast<int>(std::clamp(numberOf(work["publication_year"]).value_or(0), 0.0, 9999.0)))
            .value_or(Date());
    if (date->day() != 1)
        return *date;
    // OpenAlex fills an unknown month or day with 1.
    return Date::fromParts(date->year(), date->month() == 1 ? 0 : date->month()).value_or(Date());
}

std::string withoutMarkup(std::string_view title)
{
    static const QRegularExpression markup(u"</?(i|em|scp|sub|sup)>"_s);
    return title.find('<') == std::string_view::npos ? std::string(title)
                                                     : toQString(title).remove(markup).toStdString();
}

void appendPart(std::string& text, std::string_view separator, std::string_view part)
{
    if (!part.empty())
        text.append(text.empty() ? "" : separator).append(part);
}

std::string abstractOf(const Json& work)
{
    std::vector<std::pair<double, std::string_view>> words;
    if (simdjson::dom::object index; work["abstract_inverted_index"].get(index) == simdjson::SUCCESS) {
        for (auto [word, positions] : index) {
            for (const Json& position : itemsOf(simdjson::dom::element(positions)))
                words.emplace_back(numberOf(position).value_or(0), word);
        }
    }
    std::ranges::sort(words);
    std::string abstract;
    for (const auto& [position, word] : words)
        appendPart(abstract, " ", word);
    return abstract.empty() ? std::string(stringOf(work["abstract"])) : std::string(trimmed(abstract));
}

Description describe(const Json& work, const Identifier& id)
{
    Description paper;
    paper.origin = Origin::OpenAlex;
    paper.id = id.spelling();
    paper.setIdentifier(id);
    for (const Scheme scheme : {Scheme::Doi, Scheme::Pmid, Scheme::Pmcid}) {
        const char* key = schemeNames[static_cast<size_t>(scheme)];
        if (const auto identifier = Identifier::parse(scheme, firstString(work[key], work["ids"][key])))
            paper.setIdentifier(*identifier);
    }
    paper.issued = publicationDate(work);
    paper.title = withoutMarkup(firstString(work["title"], work["display_name"]));
    paper.abstract = abstractOf(work);
    paper.journal = firstString(work["primary_location"]["source"]["display_name"], work["host_venue"]["display_name"]);
    for (const Json& authorship : itemsOf(work["authorships"]))
        appendPart(paper.authors, "; ",
                   firstString(authorship["author"]["display_name"], authorship["raw_author_name"]));
    for (const char* attribute : {"type", "language"}) {
        if (const std::string_view value = stringOf(work[attribute]); !value.empty())
            paper.attributes.emplace_back(attribute, value);
    }
    return paper;
}

Term termOf(const Json& entity)
{
    const std::string_view label = firstString(entity["display_name"], entity["keyword"]);
    const std::string_view id = stringOf(entity["id"]);
    return {std::string(id.empty() ? label : id), std::string(label)};
}

void addMesh(const Json& work, Record& record)
{
    const auto addOnce = [&](std::string_view source, const Term& term) {
        auto& tags = record.tagsFrom(source);
        // A heading is listed once for each of its qualifiers, as a rule side by side.
        if (tags.empty() || tags.back().term.tag != term.tag)
            tags.push_back({term, {}});
    };
    for (const Json& heading : itemsOf(work["mesh"])) {
        const Term term{std::string(firstString(heading["descriptor_ui"], heading["descriptor_name"])),
                        std::string(stringOf(heading["descriptor_name"]))};
        if (term.tag.empty())
            continue;
        addOnce("mesh", term);
        if (bool isMajor = false; heading["is_major_topic"].get(isMajor) == simdjson::SUCCESS && isMajor)
            addOnce("mesh-major", term);
    }
}

void addOwnTags(const Json& work, Record& record)
{
    for (const std::string field : {"concepts", "topics", "keywords"}) {
        for (const Json& entity : itemsOf(work[field])) {
            Term term = termOf(entity);
            if (term.tag.empty())
                continue;
            record.tagsFrom("openalex-" + field).push_back({term, numberOf(entity["score"])});
            for (const char* level : {"subfield", "field", "domain"}) {
                if (Term broader = termOf(entity[level]); !broader.tag.empty())
                    record.broaderLinks.push_back({std::exchange(term, broader), broader});
            }
        }
    }
}

} // namespace

std::optional<Record> readOpenAlexWork(simdjson::dom::element work)
{
    const Json json = simdjson::dom::element(work);
    const auto id = Identifier::parse(Scheme::OpenAlex, firstString(json["id"], json["ids"]["openalex"]));
    if (!id)
        return std::nullopt;
    Record record;
    record.description = describe(json, *id);
    for (const Json& reference : itemsOf(json["referenced_works"])) {
        if (const auto cited = Identifier::parse(Scheme::OpenAlex, stringOf(reference)))
            record.references.push_back(*cited);
    }
    addMesh(json, record);
    addOwnTags(json, record);
    return record;
}

bool hasUnreadableDate(simdjson::dom::element work)
{
    const Json json = simdjson::dom::element(work);
    return !stringOf(json["publication_date"]).empty() && !writtenDate(json);
}

} // namespace tagscope
