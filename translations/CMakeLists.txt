# Adds the code's new texts to the catalogues, to be filled in with Qt Linguist. English needs one only for its plurals.
set(extract Qt6::lupdate -silent -no-obsolete -locations none -I . app core ui)
add_custom_target(update_translations
    COMMAND ${extract} -pluralonly -ts translations/tagscope_en.ts
    COMMAND ${extract} -ts translations/tagscope_de.ts translations/tagscope_fr.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
