find_package(CLI11 2.1 REQUIRED)
set(CURSES_NEED_WIDE ON)
set(CURSES_NEED_NCURSES ON)
find_package(Curses REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)
find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp play/*.cpp terminal/*.cpp)
add_executable(hanoi_command ${sources})
set_target_properties(hanoi_command PROPERTIES OUTPUT_NAME hanoi)
target_compile_definitions(hanoi_command PRIVATE HANOI_VERSION="${PROJECT_VERSION}")
target_link_libraries(hanoi_command PRIVATE hanoi hanoi_internals CLI11::CLI11
                      ${CURSES_LIBRARIES} ${CGIF_LIBRARY})
target_include_directories(hanoi_command PRIVATE .)
target_include_directories(hanoi_command SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS} ${CGIF_INCLUDE_DIR})
# The slowest file to compile, and it runs once.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O1)
