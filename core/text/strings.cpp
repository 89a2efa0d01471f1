// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text/strings.h"

#include "core/jobs/failure.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tagscope {
namespace {

char lower(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

size_t blankLength(char edge, bool isNoBreakSpace)
{
    if (edge == ' ' || (edge >= '\t' && edge <= '\r'))
        return 1;
    return isNoBreakSpace ? 2 : 0;
}

} // namespace

bool isDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    while (const size_t blank = text.empty() ? 0 : blankLength(text.front(), text.starts_with(noBreakSpace)))
        text.remove_prefix(blank);
    while (const size_t blank = text.empty() ? 0 : blankLength(text.back(), text.ends_with(noBreakSpace)))
        text.remove_suffix(blank);
    return text;
}

std::string asciiLower(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

bool dropPrefix(std::string_view& text, std::string_view prefix)
{
    if (!std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, lower))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

QString excerpt(const QString& text, int length)
{
    const QString start = text.left(length).simplified();
    return text.size() > length ? start + u'…' : start;
}

QString formatCount(size_t count)
{
    return QLocale().toString(static_cast<qulonglong>(count));
}

QString formatScore(double score, int decimals)
{
    const QString digits = QLocale().toString(std::abs(score), 'f', decimals);
    return score * std::pow(10, decimals) <= -0.5 ? u'−' + digits : digits;
}

QString formatChange(double change, int decimals)
{
    return (change * std::pow(10, decimals) >= 0.5 ? u"+"_s : QString()) + formatScore(change, decimals);
}

QString formatPercent(double share)
{
    constexpr double roundingError = 1e-9;
    const bool isPartial = share > roundingError && share < 1 - roundingError;
    if (isPartial && share < 0.005)
        return Text::tr("<1%");
    if (isPartial && share >= 0.995)
        return Text::tr(">99%");
    return Text::tr("%1%").arg(formatScore(100 * share, 0));
}

QString listOf(const QStringList& items)
{
    return items.size() < 2 ? items.value(0)
                            : Text::tr("%1 and %2").arg(items.first(items.size() - 1).join(u", "), items.last());
}

QString syntheticNotice()
{
    return Text::tr("Synthetic data: these papers, citations and tags are invented.");
}

} // namespace tagscope
