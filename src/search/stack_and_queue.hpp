// A stack and a queue are the same list. They differ in which end they add to.
#pragma once

#include "search/list.hpp"

namespace hanoi {

/// Last in, first out.
template <class T>
class Stack : List<T> {
public:
    using List<T>::List, List<T>::empty, List<T>::size, List<T>::front;

    void push(const T& value) { this->push_front(value); }
    T pop() { return this->pop_front(); }
};

/// First in, first out.
template <class T>
class Queue : List<T> {
public:
    using List<T>::List, List<T>::empty, List<T>::size, List<T>::front;

    void push(const T& value) { this->push_back(value); }
    T pop() { return this->pop_front(); }
};

}  // namespace hanoi
