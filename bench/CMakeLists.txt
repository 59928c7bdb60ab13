find_package(benchmark REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
foreach(program iterative pipe_limit recursive sink)
  add_executable(${program} ${program}.cpp)
endforeach()

add_executable(library library.cpp)
target_link_libraries(library PRIVATE hanoi benchmark::benchmark_main)

add_executable(tile_counts tile_counts.cpp)
target_link_libraries(tile_counts PRIVATE hanoi hanoi_internals)
