// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answering.h"
#include "core/jobs/failure.h"

namespace tagscope::cli {
namespace {

class ConvergeCommand : public AnsweringCommand
{
public:
    const char* name() const override { return "converge"; }
    QString description() const override
    {
        return Text::tr("Have I sampled enough? The scores as n, k, m and the granularity vary.");
    }

private:
    QString plots() const override { return QStringLiteral("convergence"); }
    Answer answer(const Planner& planner, Output& /*output*/, const Job& job) override
    {
        return convergenceAnswer(convergenceOf(planner, {ownPairs(sources()), parameters()}, job));
    }
};

} // namespace

CommandPtr convergeCommand()
{
    return std::make_unique<ConvergeCommand>();
}

} // namespace tagscope::cli
