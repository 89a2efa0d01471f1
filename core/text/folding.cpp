// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/text/folding.h"

#include "core/text/strings.h"

#include <algorithm>

namespace tagscope {

std::string folded(std::string_view text)
{
    if (std::ranges::all_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x80; }))
        return asciiLower(text);
    // Unicode does not take these apart.
    constexpr QStringView special = u"øłđðıæœßþ";
    static constexpr std::array plain{u"o", u"l", u"d", u"d", u"i", u"ae", u"oe", u"ss", u"th"};
    QString result;
    for (const QChar c : toQString(text).normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (c.unicode() < 0x80 || c.isSurrogate())
            result += c;
        else if (const qsizetype index = special.indexOf(c); index >= 0)
            result += plain[static_cast<size_t>(index)];
        else if (c.category() == QChar::Punctuation_Dash)
            result += u'-';
        else if (c.isPunct())
            result += c == u'’' ? u'\'' : u'"';
        else if (!c.isMark())
            result += c.isLetterOrNumber() ? c : u' ';
    }
    return result.toStdString();
}

std::string composed(std::string_view text)
{
    return toQString(text).normalized(QString::NormalizationForm_C).toStdString();
}

std::string lettersOf(std::string_view text)
{
    std::string letters = folded(text);
    std::erase_if(letters, [](char c) { return !isWordByte(c); });
    return letters;
}

} // namespace tagscope
