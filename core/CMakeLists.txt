file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tagging/neural/")
add_subdirectory(tagging/neural)
add_library(tagscope_core STATIC ${sources})
target_link_libraries(tagscope_core
    PUBLIC Qt6::Core Qt6::Network SQLiteCpp SQLite::SQLite3 Threads::Threads
    PRIVATE Boost::headers ICU::uc LibArchive::LibArchive PkgConfig::Raptor PkgConfig::Yaz pugixml::pugixml simdjson::simdjson
            ${Stemmer} ZLIB::ZLIB)
# Lets the compiler take square roots of a whole vector at once.
set_source_files_properties(stats/perceptron.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-math-errno> SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(tagscope_core PRIVATE XXH_INLINE_ALL)
target_precompile_headers(tagscope_core PRIVATE
    <QCoreApplication> <QDir> <QLocale> <QStringList> <algorithm> <functional> <map> <mutex> <span>)

file(GLOB catalogues CONFIGURE_DEPENDS ../translations/*.ts)
qt_add_lrelease(tagscope_core TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues OPTIONS -silent)
qt_add_resources(tagscope_core translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
