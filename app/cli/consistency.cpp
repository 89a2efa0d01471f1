// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/measuring.h"
#include "core/jobs/failure.h"

namespace tagscope::cli {
namespace {

class ConsistencyCommand : public MeasuringCommand
{
public:
    ConsistencyCommand()
        : MeasuringCommand(ColumnNaming::Source)
    {
    }

    const char* name() const override { return "consistency"; }
    QString description() const override { return Text::tr("Measure how consistent each source is."); }

private:
    std::vector<SourcePair> pairsOf(const QStringList& sources) const override { return ownPairs(sources); }
};

} // namespace

CommandPtr consistencyCommand()
{
    return std::make_unique<ConsistencyCommand>();
}

} // namespace tagscope::cli
