#pragma once

#include "checkpoint/folder.hpp"

namespace hanoi::app {

/// From now on SIGINT and SIGTERM only ask count_resumably() to save and stop.
void defer_signals();

/// Counts the layers on from the folder's checkpoint, and saves new ones. Throws Stopped.
Exploration count_resumably(Layers& layers, std::optional<std::uint64_t> depth,
                            CheckpointFolder folder);

}  // namespace hanoi::app
