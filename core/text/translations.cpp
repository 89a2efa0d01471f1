// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text/translations.h"

#include "core/text/strings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <memory>

namespace tagscope {
namespace {

bool installCatalogue(const QLocale& locale, const QString& name, const QString& folder)
{
    auto translator = std::make_unique<QTranslator>(QCoreApplication::instance());
    return translator->load(locale, name, u"_"_s, folder) && QCoreApplication::installTranslator(translator.release());
}

} // namespace

void installTranslations()
{
    // The catalogue installed last is asked first.
    installCatalogue(QLocale(QLocale::English), u"tagscope"_s, u":/i18n"_s);
    if (installCatalogue(QLocale(), u"tagscope"_s, u":/i18n"_s))
        installCatalogue(QLocale(), u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace tagscope
