// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/figures/yearsfigure.h"

#include "core/jobs/failure.h"

namespace tagscope {

Figure yearsFigure(const std::map<int, size_t>& papersByYear, bool isSynthetic)
{
    return [=](Canvas& canvas) {
        if (papersByYear.empty())
            return canvas.addFootnote(Text::tr("No paper has a date."));
        double top = 0;
        for (const auto& [year, papers] : papersByYear)
            top = std::max(top, 1.08 * static_cast<double>(papers));
        canvas.addArea({Text::tr("Year of publication"),
                        papersByYear.begin()->first - 0.8,
                        papersByYear.rbegin()->first + 0.8,
                        {},
                        Axis::Numbers::Years},
                       {Text::tr("Papers"), 0, top, {}, Axis::Numbers::Counts});
        for (const auto& [year, papers] : papersByYear) {
            canvas.addRectangle({year - 0.4, 0, 0.8, static_cast<double>(papers)}, QColor(0x6f8fa8));
            canvas.addMark({{year - 0.5, 0, 1, top},
                            Text::tr("%1: %Ln paper(s)", nullptr, static_cast<int>(papers)).arg(year),
                            year});
        }
        if (isSynthetic)
            canvas.addFootnote(Text::tr("Synthetic data"));
    };
}

} // namespace tagscope
