// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/command.h"
#include "core/measure/resultfiles.h"

namespace tagscope::cli {

void declareParameters(Arguments& arguments, Parameters& parameters);
QJsonObject parametersJson(const Parameters& parameters);

/// What `consistency` and `cross` share: all but the choice of pairs.
class MeasuringCommand : public Command
{
public:
    void declare(Arguments& arguments) override;
    Output run(const QString& corpusPath, const Job& job) override;

protected:
    explicit MeasuringCommand(ColumnNaming naming)
        : m_naming(naming)
    {
    }
    /// Throws Failure for a wrong call.
    virtual std::vector<SourcePair> pairsOf(const QStringList& sources) const = 0;

private:
    ColumnNaming m_naming;
    QStringList m_sources;
    Parameters m_parameters;
    QString m_samplesFile;
    QString m_seedsFile;
    bool m_withRoc = false;
};

} // namespace tagscope::cli
