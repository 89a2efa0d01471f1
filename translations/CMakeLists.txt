# English needs a catalogue for its plurals. `update_plurals` adds new ones to it, to be filled in with Qt Linguist.
set(catalogue ${CMAKE_CURRENT_SOURCE_DIR}/tagscope_en.ts)
set(extract Qt6::lupdate -silent -pluralonly -no-obsolete -locations none -I . app core ui -ts)
add_custom_target(update_plurals COMMAND ${extract} ${catalogue} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

set(fresh ${CMAKE_CURRENT_BINARY_DIR}/tagscope_en.ts)
add_custom_target(plurals_are_current
    COMMAND ${CMAKE_COMMAND} -E copy ${catalogue} ${fresh}
    COMMAND ${extract} ${fresh}
    COMMAND diff -u ${catalogue} ${fresh}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
