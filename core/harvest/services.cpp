// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/harvest/services.h"

#include "core/jobs/failure.h"
#include "core/stats/summary.h"
#include "core/text/strings.h"

#include <QFileInfo>
#include <QSettings>

namespace tagscope {
namespace {

QString keyOfEnvironment(const QString& setting)
{
    return setting == u"pubmed_key"     ? qEnvironmentVariable("NCBI_API_KEY")
           : setting == u"openalex_key" ? qEnvironmentVariable("OPENALEX_API_KEY")
                                        : QString();
}

} // namespace

QString serviceTitle(Service service)
{
    return service == Service::PubMed ? u"PubMed"_s : u"OpenAlex"_s;
}

std::vector<ServiceSetting> ServiceSettings::all()
{
    using enum ServiceSetting::Kind;
    const auto of = [](const char16_t* service, const QString& what) {
        return tagscope::Text::tr("%1: %2").arg(QStringView(service), what);
    };
    const QString address = tagscope::Text::tr("address");
    const QString rate = tagscope::Text::tr("requests a second");
    const QString batch = tagscope::Text::tr("papers in a request");
    const QString key = tagscope::Text::tr("key (optional)");
    const QString reach = tagscope::Text::tr("results that a search can list");
    return {
        {u"pubmed_key"_s, of(u"PubMed", key), Key, {}},
        {u"openalex_key"_s, of(u"OpenAlex", key), Key, {}},
        {u"email"_s, of(u"PubMed", tagscope::Text::tr("your e-mail address (optional)")), Text, {}},
        {u"pubmed_address"_s, of(u"PubMed", address), Address, u"https://eutils.ncbi.nlm.nih.gov/entrez/eutils"_s},
        {u"pubmed_rate"_s, of(u"PubMed", rate), Number, u"3"_s},
        {u"pubmed_rate_with_key"_s, of(u"PubMed", tagscope::Text::tr("the same with a key")), Number, u"10"_s},
        {u"pubmed_batch"_s, of(u"PubMed", batch), Number, u"200"_s},
        {u"pubmed_reach"_s, of(u"PubMed", reach), Number, u"9999"_s},
        {u"openalex_address"_s, of(u"OpenAlex", address), Address, u"https://api.openalex.org"_s},
        {u"openalex_rate"_s, of(u"OpenAlex", rate), Number, u"10"_s},
        {u"openalex_batch"_s, of(u"OpenAlex", batch), Number, u"100"_s},
        {u"openalex_reach"_s, of(u"OpenAlex", reach), Number, u"10000"_s},
        {u"openalex_list_price"_s, of(u"OpenAlex", tagscope::Text::tr("dollars for 1,000 lists")), Number, u"0.1"_s},
        {u"openalex_search_price"_s, of(u"OpenAlex", tagscope::Text::tr("dollars for 1,000 searches")), Number, u"1"_s},
        {u"openalex_budget"_s, of(u"OpenAlex", tagscope::Text::tr("free dollars a day")), Number, u"0.1"_s},
        {u"openalex_budget_with_key"_s, of(u"OpenAlex", tagscope::Text::tr("the same with a key")), Number, u"1"_s},
        {u"icite_address"_s, of(u"iCite", address), Address, u"https://icite.od.nih.gov/api"_s},
        {u"icite_rate"_s, of(u"iCite", rate), Number, u"3"_s},
        {u"icite_batch"_s, of(u"iCite", batch), Number, u"200"_s},
        {u"pubtator_address"_s, of(u"PubTator", address), Address,
         u"https://www.ncbi.nlm.nih.gov/research/pubtator3-api"_s},
        {u"pubtator_rate"_s, of(u"PubTator", rate), Number, u"3"_s},
        {u"pubtator_batch"_s, of(u"PubTator", batch), Number, u"100"_s},
        {u"timeout_seconds"_s, tagscope::Text::tr("Seconds to wait for an answer"), Number, u"60"_s},
        {u"retries"_s, tagscope::Text::tr("Retries"), Number, u"6"_s},
        {u"pause_seconds"_s, tagscope::Text::tr("Seconds before the first retry"), Number, u"1"_s}};
}

ServiceSettings ServiceSettings::load()
{
    ServiceSettings settings;
    const QSettings saved;
    for (const ServiceSetting& setting : all()) {
        const QString given = keyOfEnvironment(setting.name);
        settings.set(setting.name, given.isEmpty() ? saved.value(u"services/"_s + setting.name).toString() : given);
    }
    return settings;
}

void ServiceSettings::save() const
{
    QSettings saved;
    saved.remove(u"services"_s);
    for (const auto& [name, value] : m_changed) {
        if (value != keyOfEnvironment(name))
            saved.setValue(u"services/"_s + name, value);
    }
    saved.sync();
    if (QFileInfo(saved.fileName()).isFile())
        QFile::setPermissions(saved.fileName(), QFile::ReadOwner | QFile::WriteOwner);
}

void ServiceSettings::set(const QString& name, const QString& value)
{
    constexpr Interval numbers{0.001, 1e6};
    const std::vector<ServiceSetting> settings = all();
    const auto setting = std::ranges::find(settings, name, &ServiceSetting::name);
    if (setting == settings.end()) {
        QStringList names;
        std::ranges::transform(settings, std::back_inserter(names), &ServiceSetting::name);
        throw Failure(Text::tr("There is no such setting. There are: %1.").arg(names.join(u", ")),
                      Failure::Remedy::FixCall);
    }
    QString given = value.trimmed();
    if (!given.isEmpty() && setting->kind == ServiceSetting::Kind::Address)
        given = checkedAddress(given);
    if (!given.isEmpty() && setting->kind == ServiceSetting::Kind::Number) {
        const double number = readScore(given.toStdString()).value_or(0);
        if (!numbers.contains(number))
            throw Failure(Text::tr("The setting %1 takes a number from %2 to %3.").arg(name, u"0.001"_s, u"1000000"_s),
                          Failure::Remedy::FixCall);
        given = QString::number(number, 'g', 10);
    }
    if (given.isEmpty() || given == setting->usual)
        m_changed.erase(name);
    else
        m_changed[name] = given;
}

QString ServiceSettings::text(const char* name) const
{
    const auto changed = m_changed.find(toQString(name));
    if (changed != m_changed.end())
        return changed->second;
    static const std::vector<ServiceSetting> settings = all();
    const auto setting = std::ranges::find(settings, toQString(name), &ServiceSetting::name);
    return setting == settings.end() ? QString() : setting->usual;
}

WebPolicy ServiceSettings::policyOf(const QString& prefix) const
{
    static const std::map<QString, QString> titles{{u"pubmed"_s, u"PubMed"_s},
                                                   {u"openalex"_s, u"OpenAlex"_s},
                                                   {u"icite"_s, u"iCite"_s},
                                                   {u"pubtator"_s, u"PubTator"_s}};
    const auto own = [&](const char* suffix) { return text((prefix.toUtf8() + suffix).constData()); };
    const bool isPubMed = prefix == u"pubmed";
    return {titles.at(prefix),
            own(isPubMed && !own("_key").isEmpty() ? "_rate_with_key" : "_rate").toDouble(),
            number("timeout_seconds"),
            static_cast<uint32_t>(number("retries")),
            number("pause_seconds"),
            own("_key"),
            isPubMed ? u"api_key"_s : QString()};
}

} // namespace tagscope
