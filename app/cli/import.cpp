// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/importoutput.h"
#include "core/jobs/failure.h"
#include "core/text/strings.h"

namespace tagscope::cli {
namespace {

class ImportCommand : public Command
{
public:
    const char* name() const override { return "import"; }
    QString description() const override
    {
        return Text::tr("Read files or folders into a corpus, which is made if need be.");
    }

    void declare(Arguments& arguments) override
    {
        static constexpr std::array dateOrders{"auto", "dmy", "mdy"};
        arguments.texts("FILE", m_files, Text::tr("Plain tables or OpenAlex JSON, gzipped or not."));
        arguments.text("--format", m_options.format,
                       Text::tr("One of %1 (taken from the content).").arg(formatNames().join(u", ")));
        arguments.text("--as", m_options.onlySource, Text::tr("Put all tags into this source."));
        arguments.text("--encoding", m_options.encoding, Text::tr("Such as windows-1252 (UTF-8)."));
        arguments.texts("--column", m_columns,
                        Text::tr("ROLE=HEADER: the column that plays a role, such as date=Year."));
        arguments.choice("--date-order", m_options.dateOrder, dateOrders,
                         Text::tr("How to read a date such as 3/4/2019."));
    }

    Output run(const QString& corpusPath, const Job& job) override
    {
        for (const QString& column : m_columns) {
            if (column.section(u'=', 1).trimmed().isEmpty())
                throw Failure(Text::tr("--column takes ROLE=HEADER, not “%1”.").arg(column), Failure::Remedy::FixCall);
            m_options.columns[column.section(u'=', 0, 0)] = column.section(u'=', 1);
        }
        return finishImport(corpusPath, importFiles(corpusPath, m_files, m_options, job), job);
    }

private:
    QStringList m_files;
    QStringList m_columns;
    ReadOptions m_options;
};

} // namespace

CommandPtr importCommand()
{
    return std::make_unique<ImportCommand>();
}

} // namespace tagscope::cli
