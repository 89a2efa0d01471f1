// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace tagscope {

/// `Local` is an id of no known kind, from somebody's own table.
enum class Scheme { Local, OpenAlex, WebOfScience, Pmid, Doi, Pmcid };
constexpr size_t schemeCount = 6;

/// As the corpus's `names.scheme` holds them.
constexpr std::array<const char*, schemeCount> schemeNames{"local", "openalex", "wos", "pmid", "doi", "pmcid"};
std::optional<Scheme> schemeNamed(std::string_view name);

/// A name for a paper, in the one spelling of its scheme.
struct Identifier {
    Scheme scheme = Scheme::Local;
    std::string value;

    /// Reads a text known to be of `scheme`: bare, prefixed or as a URL. Nothing if it is malformed.
    static std::optional<Identifier> parse(Scheme scheme, std::string_view text);
    /// Takes the scheme from the text's shape. Bare digits are Local, since they need not be a PMID.
    static Identifier recognise(std::string_view text);

    /// Unique across schemes, for hashing.
    std::string key() const { return static_cast<char>('0' + static_cast<int>(scheme)) + value; }
    /// A spelling that recognise() reads back.
    std::string spelling() const;

    bool operator==(const Identifier&) const = default;
};

} // namespace tagscope
