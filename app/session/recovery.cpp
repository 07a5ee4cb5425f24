#include "session/recovery.hpp"

#include "engine/recording.hpp"
#include "store/files.hpp"

#include <algorithm>

namespace retroscena {
namespace {

namespace fs = std::filesystem;

bool is_under_way(const Table& table) {
    if (!table.has_round()) {
        return false;
    }
    const Timeline& timeline = table.timeline();
    const Place latest{table.here().line, timeline.last_step()};
    return timeline.at(latest).kind != Step::Kind::deal && !is_over(table.state(latest).status_now());
}

void remove_quietly(const fs::path& path) {
    std::error_code ignored;
    fs::remove(path, ignored);
}

} // namespace

Recovery::Recovery(const fs::path& data_dir, const std::string& name)
    : recorder_(data_dir / "unfinished" / (name + std::string(recording_extension)), true) {}

Result<void> Recovery::restart(const Workbench& bench) {
    auto written = recorder_.restart(bench);
    if (!lock_ || !lock_->held()) {
        lock_.emplace(recorder_.path());
    }
    return written;
}

Result<void> Recovery::follow(const Workbench& bench) {
    return recorder_.follow(bench);
}

void Recovery::discard_own() {
    remove_quietly(recorder_.path());
}

std::optional<Workbench> Recovery::find_interrupted(const Workbench& model) {
    auto files = files_in(recorder_.path().parent_path(), recording_extension);
    std::ranges::sort(files, std::greater(), [](const fs::path& file) {
        std::error_code ignored;
        return fs::last_write_time(file, ignored);
    });
    for (const fs::path& file : files) {
        const system::FileLock lock(file);
        const auto text = lock.held() ? read_file(file) : Result<std::string>("");
        if (!text || text->empty()) {
            continue;
        }
        // A crash may have cut the last line short.
        auto bench = replay_recording(text->substr(0, text->rfind('\n') + 1), file.string(), model);
        if (bench && std::ranges::any_of(bench->tables(), is_under_way)) {
            found_ = file;
            return std::move(*bench);
        }
        if (bench) {
            remove_quietly(file);
        } else if (is_recording_header(text->substr(0, text->find('\n')))) {
            set_aside(file); // Damaged. One from a newer version is left as it is.
        }
    }
    return std::nullopt;
}

void Recovery::discard_found() {
    remove_quietly(std::exchange(found_, {}));
}

} // namespace retroscena
