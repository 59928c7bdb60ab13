# A project of its own, as yours would be. Install hanoi first.
cmake_minimum_required(VERSION 3.25)
project(hanoi_examples LANGUAGES CXX)

find_package(hanoi REQUIRED)

foreach(example game solve)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE hanoi::hanoi)
endforeach()
