# Each NAME_bench.cpp is a program that prints figures. They are built with the tests, and never run by them.
# make_inputs writes the files that they read.
file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.cpp make_inputs.cpp)
file(GLOB shared CONFIGURE_DEPENDS *.cpp)
list(FILTER shared EXCLUDE REGEX "(_bench|make_inputs)\\.cpp$")

add_library(hw_bench_support STATIC ${shared})
target_link_libraries(hw_bench_support PUBLIC hw_test_support hw_features hw_render)
foreach(source IN LISTS benchmarks)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE hw_bench_support)
endforeach()
target_link_libraries(editor_bench PRIVATE window_helpers)
