find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hanoi_command ${sources})
set_target_properties(hanoi_command PROPERTIES OUTPUT_NAME hanoi)
target_compile_definitions(hanoi_command PRIVATE HANOI_VERSION="${PROJECT_VERSION}")
target_link_libraries(hanoi_command PRIVATE hanoi hanoi_internals CLI11::CLI11)
# The slowest file to compile, and it runs once.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O1)
