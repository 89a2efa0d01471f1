// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/measuring.h"
#include "core/jobs/failure.h"

namespace tagscope::cli {
namespace {

class CrossCommand : public MeasuringCommand
{
public:
    CrossCommand()
        : MeasuringCommand(ColumnNaming::Pair)
    {
    }

    const char* name() const override { return "cross"; }
    QString description() const override
    {
        return Text::tr("Measure with one source on the seeds and another on their samples.");
    }

    void declare(Arguments& arguments) override
    {
        arguments.text("--seed-source", m_oneDirection.seed, Text::tr("For one direction only: the seeds' source."));
        arguments.text("--sample-source", m_oneDirection.sample,
                       Text::tr("For one direction only: the samples' source."));
        MeasuringCommand::declare(arguments);
    }

private:
    std::vector<SourcePair> pairsOf(const QStringList& sources) const override
    {
        if (m_oneDirection == SourcePair())
            return crossPairs(sources);
        if (m_oneDirection.seed.isEmpty() || m_oneDirection.sample.isEmpty() || !sources.isEmpty())
            throw Failure(
                Text::tr("Give either --source for all pairs, or both --seed-source and --sample-source for one."),
                Failure::Remedy::FixCall);
        return {m_oneDirection};
    }

    SourcePair m_oneDirection;
};

} // namespace

CommandPtr crossCommand()
{
    return std::make_unique<CrossCommand>();
}

} // namespace tagscope::cli
