find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS library/*.cpp)
add_executable(library_tests ${sources})
target_link_libraries(library_tests PRIVATE hanoi hanoi_internals GTest::gtest_main)
target_compile_options(library_tests PRIVATE -O1)
gtest_discover_tests(library_tests DISCOVERY_TIMEOUT 60)
