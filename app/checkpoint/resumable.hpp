#pragma once

#include "checkpoint/folder.hpp"

namespace hanoi::app {

/// Counts the layers on from the folder's checkpoint, and saves new ones. After a deferred signal
/// it saves and throws Stopped.
Exploration count_resumably(Layers& layers, std::optional<std::uint64_t> depth,
                            CheckpointFolder folder);

}  // namespace hanoi::app
