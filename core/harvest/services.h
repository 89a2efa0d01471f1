// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/harvest/webclient.h"

#include <map>

namespace tagscope {

enum class Service { PubMed, OpenAlex };
inline constexpr std::array serviceNames{"pubmed", "openalex"};
QString serviceTitle(Service service);

struct ServiceSetting {
    enum class Kind { Address, Number, Text, Key };

    QString name;
    QString title;
    Kind kind;
    QString usual;
};

/// The addresses, keys and limits of the web services. They belong to the user, and never to a corpus.
class ServiceSettings
{
public:
    static std::vector<ServiceSetting> all();
    /// From the user's settings. The keys NCBI_API_KEY and OPENALEX_API_KEY of the environment come first.
    static ServiceSettings load();
    void save() const;

    /// An empty value brings back the usual one. Throws Failure.
    void set(const QString& name, const QString& value);
    QString text(const char* name) const;
    double number(const char* name) const { return text(name).toDouble(); }
    size_t count(const char* name) const { return std::max<size_t>(1, static_cast<size_t>(number(name))); }

    /// For "pubmed", "openalex", "icite" or "pubtator".
    WebPolicy policyOf(const QString& prefix) const;

private:
    std::map<QString, QString> m_changed;
};

} // namespace tagscope
