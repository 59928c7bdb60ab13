find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.12 REQUIRED CONFIG)

pybind11_add_module(_core NO_EXTRAS core.cpp)
target_link_libraries(_core PRIVATE hanoi hanoi_internals)
install(TARGETS _core DESTINATION hanoi)
