file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(tagscope_ui STATIC ${sources})
set_target_properties(tagscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(tagscope_ui
    PUBLIC tagscope_core Qt6::Widgets
    PRIVATE Qt6::Concurrent Qt6::PrintSupport Qt6::Svg ${QCustomPlot})
file(GLOB manual CONFIGURE_DEPENDS ../docs/*)
qt_add_resources(tagscope_ui manual PREFIX /manual BASE ../docs FILES ${manual})
target_precompile_headers(tagscope_ui PRIVATE
    <QAbstractItemView> <QBoxLayout> <QLabel> <QPushButton> <QTextBrowser> <QThreadPool> <QTimer> <map> <span>)
