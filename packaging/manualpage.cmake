# Writes tagscope-cli.1 from the program's own help, so that the two cannot differ. It takes CLI and VERSION.
function(read_help variable)
    execute_process(COMMAND ${CLI} ${ARGN} --help --json OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REPLACE "…" "..." help "${help}")
    set(${variable} "${help}" PARENT_SCOPE)
endfunction()

set(page ".TH TAGSCOPE\\-CLI 1 \"\" \"Tagscope ${VERSION}\"
.SH NAME
tagscope\\-cli \\- measure how well subject tags predict citations
.SH SYNOPSIS
.B tagscope\\-cli
.I command corpus
.RI [ options ]
.SH COMMANDS
")
read_help(overview)
string(REGEX MATCHALL "\n  [a-z]+  " commands "${overview}")
foreach(command IN LISTS commands)
    string(STRIP "${command}" command)
    read_help(help ${command})
    string(REGEX REPLACE "\n(Positionals|Options):" "" help "${help}")
    string(REGEX REPLACE "\nUsage:[^\n]*" "" help "${help}")
    string(REGEX REPLACE "\n  ([^ ])" "\n.TP\n\\1" help "${help}")
    string(REGEX REPLACE "\n?  +" "\n" help "${help}")
    string(REGEX REPLACE "\n\n+" "\n" help "${help}")
    string(APPEND page ".SS ${command}\n${help}")
endforeach()
string(APPEND page ".SH EXIT STATUS
0 when done, 1 on failure, 2 for a wrong call, 3 for a score under \\-\\-fail\\-below, 130 when cancelled.
.SH ENVIRONMENT
NCBI_API_KEY and OPENALEX_API_KEY hold the keys for fetch.
.SH SEE ALSO
.BR tagscope (1)
")
file(WRITE tagscope-cli.1 "${page}")
