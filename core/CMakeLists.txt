file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(tagscope_core STATIC ${sources})
target_link_libraries(tagscope_core
    PUBLIC Qt6::Core SQLiteCpp SQLite::SQLite3 Threads::Threads
    PRIVATE Boost::headers ICU::uc simdjson::simdjson ZLIB::ZLIB)
target_compile_definitions(tagscope_core PRIVATE XXH_INLINE_ALL)
target_precompile_headers(tagscope_core PRIVATE
    <QCoreApplication> <QDir> <QLocale> <QStringList> <algorithm> <functional> <map> <mutex> <span>)
