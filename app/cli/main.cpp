// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/command.h"
#include "core/text/translations.h"

#include <QCoreApplication>

#include <cstdlib>

int main(int argc, char** argv)
{
    using namespace tagscope::cli;
    const QCoreApplication application(argc, argv);
    tagscope::installTranslations();
    std::vector<CommandPtr> commands;
    for (const auto make : {demoCommand, importCommand, infoCommand, exportCommand, consistencyCommand, crossCommand,
                            searchCommand, neighboursCommand})
        commands.push_back(make());
    return runCommandLine(commands, QCoreApplication::arguments().mid(1));
}
