#pragma once

#include <algorithm>
#include <atomic>
#include <stop_token>
#include <thread>
#include <vector>

// Compiles a function of plain loops for AVX-512, for AVX2 and for any x86-64; the loader picks what the processor has.
// The thread sanitizer is not yet running when that choice is made, and other platforms get the one portable version.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define RETROSCENA_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "avx2", "default")))
#else
#define RETROSCENA_VECTORISED
#endif

namespace retroscena::coach {

/// Runs `job(0)` to `job(jobs - 1)`, on every core if `marks`, the number of guess and answer pairs in all, would
/// repay starting the threads. Each job writes only its own results, so the number of cores never changes them.
void share_out(std::size_t jobs, std::size_t marks, const std::stop_token& stop, auto job) {
    constexpr std::size_t marks_per_thread = 2'000'000;
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t taken = next++; taken < jobs && !stop.stop_requested(); taken = next++) {
            job(taken);
        }
    };
    const std::size_t useful = std::min(jobs, marks / marks_per_thread);
    const std::size_t threads = useful < 2 ? 1 : std::min<std::size_t>(useful, std::thread::hardware_concurrency());
    std::vector<std::jthread> others;
    while (others.size() + 1 < threads) {
        others.emplace_back(work);
    }
    work();
}

} // namespace retroscena::coach
