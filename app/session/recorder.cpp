#include "session/recorder.hpp"

#include "engine/recording.hpp"
#include "store/files.hpp"

namespace retroscena {

Result<void> Recorder::restart(const Workbench& bench, std::string_view comment) {
    lines_ = 0;
    bytes_ = 0;
    return append(bench, comment);
}

Result<void> Recorder::follow(const Workbench& bench) {
    return append(bench, "");
}

Result<void> Recorder::append(const Workbench& bench, std::string_view comment) {
    std::string text = bytes_ == 0 ? std::string(recording_header) + '\n' : "";
    for (const std::string& line : std::span(bench.journal()).subspan(lines_)) {
        text.append(line) += '\n';
    }
    if (!comment.empty()) {
        text.append(comment) += '\n';
    }
    const std::string wait = bench.pending_wait();
    return write_from(path_, bytes_, wait.empty() ? text : text + wait + '\n').map([&] {
        lines_ = bench.journal().size();
        bytes_ += text.size();
    });
}

} // namespace retroscena
