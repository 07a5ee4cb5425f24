#pragma once

#include "base/result.hpp"

#include <chrono>
#include <cstdint>
#include <filesystem>

namespace retroscena {

/// A decoded sound, of one channel.
struct Clip {
    /// All clips share a rate, because OpenAL plays a queue only if its sounds are alike.
    static constexpr int rate = 44'100;

    std::vector<std::int16_t> samples;

    [[nodiscard]] std::chrono::milliseconds length() const;
};

/// Decodes any kind of file that libsndfile knows, if it is short, mono and at `Clip::rate`.
Result<Clip> read_clip(const std::filesystem::path& path);

} // namespace retroscena
