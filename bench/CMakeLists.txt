find_package(benchmark REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
foreach(program iterative pipe_limit recursive sink)
  add_executable(${program} ${program}.cpp)
endforeach()

add_executable(iteration iteration.cpp)
target_link_libraries(iteration PRIVATE hanoi benchmark::benchmark_main)
