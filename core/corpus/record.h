// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/corpus/date.h"
#include "core/corpus/identifier.h"

#include <QString>

#include <vector>

namespace tagscope {

/// Where records disagree, the earlier origin wins. The numbers are stored.
enum class Origin { PubMed = 0, OpenAlex = 1, WebOfScience = 2, Other = 3 };

/// What a record says about the paper itself.
struct Description {
    Origin origin = Origin::Other;
    std::string id;                                   ///< The record's own.
    std::array<std::string, schemeCount> identifiers; ///< By scheme; empty where unknown.
    Date issued;
    Date online;
    std::string title;
    std::string abstract;
    std::string journal;
    std::string authors;                                         ///< Joined by "; ".
    std::vector<std::pair<std::string, std::string>> attributes; ///< Distinct names in lower case, with their values.
    bool synthetic = false;

    void setIdentifier(const Identifier& identifier)
    {
        identifiers[static_cast<size_t>(identifier.scheme)] = identifier.value;
    }
};

struct Term {
    std::string tag;   ///< An id or a label.
    std::string label; ///< What the file calls it, if it says.
};

struct Tag {
    Term term;
    std::optional<double> score;
};

struct TagList {
    std::string source;
    std::vector<Tag> tags;
    bool fromCitations = false; ///< The file says so. Some names say it by themselves.
};

struct BroaderLink {
    Term narrower;
    Term broader;
};

/// What every reader yields. With a description it is, or merges into, a paper. Without one, its references and tags
/// belong to the paper that `about` names, and wait for that paper if it is not there yet.
struct Record {
    std::optional<Description> description;
    Identifier about;
    std::vector<Identifier> references;
    std::vector<TagList> tagLists;
    std::vector<BroaderLink> broaderLinks;

    /// The list of that source, added if it is new.
    TagList& listFrom(std::string_view source);
    std::vector<Tag>& tagsFrom(std::string_view source) { return listFrom(source).tags; }
};

/// Why a source cannot have this name; empty if it can.
QString sourceNameProblem(const QString& name);
/// Whether the source that readers give this name was itself computed from citations.
bool isMadeFromCitations(std::string_view source);

} // namespace tagscope
