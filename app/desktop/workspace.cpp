#include "desktop/workspace.hpp"

#include "dock/layout_json.hpp"

#include <algorithm>

namespace retroscena {
namespace {

using dock::column;
using dock::row;
using dock::tabs;

/// The groups of tabs, without their sizes or which is in front.
void collect_groups(const dock::Node& node, std::vector<dock::PanelIds>& groups) {
    groups.push_back(node.tabs);
    for (const dock::Node& child : node.children) {
        collect_groups(child, groups);
    }
}

/// Panels that come and go as tabs beside the boards. Having one open does not make a layout the user's own.
constexpr std::array<std::string_view, 6> visitors{"library", "files", "help", "lesson", "practice", "class_code"};

std::vector<dock::PanelIds> groups_of(const dock::Layout& layout) {
    std::vector<dock::PanelIds> groups;
    collect_groups(layout.root, groups);
    for (const dock::Floating& floating : layout.floating) {
        collect_groups(floating.group, groups);
    }
    for (dock::PanelIds& group : groups) {
        std::erase_if(
            group, [](const std::string& id) { return std::ranges::count(visitors, id) > 0 || id == "performance"; });
    }
    return groups;
}

} // namespace

Workspace::Workspace(const std::filesystem::path& data_dir, dock::PanelIds boards)
    : file_(data_dir / "layout.json", dock::layout_version),
      own_file_(data_dir / "layout-own.json", dock::layout_version), boards_(std::move(boards)),
      layout_(layout_of(Preset::inspect)) {
    for (const Preset preset : {Preset::play, Preset::inspect, Preset::all_games}) {
        presets_.emplace(groups_of(layout_of(preset)), preset);
    }
}

std::optional<Message> Workspace::load(const dock::PanelIds& known) {
    auto notice = file_.load([&](std::string_view json) {
        return dock::parse_layout(json, known).map([&](const dock::Layout& read) { layout_ = read; }).has_value();
    });
    saved_ = layout_;
    const auto own_notice = own_file_.load([&](std::string_view json) {
        return dock::parse_layout(json, known).map([&](const dock::Layout& read) { own_ = read; }).has_value();
    });
    return notice ? notice : own_notice;
}

Result<void> Workspace::save() {
    if (auto kept = std::exchange(own_changed_, false) ? own_file_.save(dock::print_layout(*own_)) : Result<void>();
        !kept) {
        return kept;
    }
    if (layout_ == saved_) {
        return {};
    }
    saved_ = layout_;
    return file_.save(dock::print_layout(layout_));
}

dock::Node Workspace::boards(float weight) const {
    return {.tabs = boards_, .weight = weight};
}

dock::Layout Workspace::layout_of(Preset preset) const {
    dock::Layout layout{boards(1)};
    if (preset == Preset::inspect) {
        layout.root =
            row({column({boards(0.79F), tabs({"timeline"}, 0.21F)}, 0.64F),
                 column({tabs({"inspector", "watch", "coach", "leaderboard"}, 0.52F), tabs({"why", "console"}, 0.48F)},
                        0.36F)});
    } else if (preset == Preset::all_games) {
        std::array<std::vector<dock::Node>, 2> halves;
        for (std::size_t index = 0; index < boards_.size(); ++index) {
            halves[index * 2 / boards_.size()].push_back(tabs({boards_[index]}));
        }
        layout.root = row({column({row(halves[0]), row(halves[1])}, 0.72F), tabs({"inspector", "why"}, 0.28F)});
    }
    dock::tidy(layout);
    return layout;
}

void Workspace::choose(Preset chosen) {
    if (!lesson_layout_ && !preset()) {
        own_ = layout_;
        own_changed_ = true;
    }
    layout() = layout_of(chosen);
}

void Workspace::choose_own() {
    if (own_ && preset()) {
        layout() = *own_;
    }
}

std::optional<Preset> Workspace::preset() {
    const auto found = presets_.find(groups_of(layout()));
    return found == presets_.end() ? std::nullopt : std::optional(found->second);
}

void Workspace::show(std::string_view panel) {
    constexpr std::array<std::string_view, 3> beside_why{"why", "console", "performance"};
    dock::Layout& now = layout();
    // Where the inspectors are tabs behind the lesson, they must not come in front of it by themselves.
    if (lesson_layout_ && lesson_room_ == 0 && dock::group_of(now.root, panel) == dock::group_of(now.root, "lesson") &&
        panel != "lesson") {
        return;
    }
    dock::PanelIds company{"inspector", "why", "watch", "coach", "leaderboard"};
    if (std::ranges::count(visitors, panel) > 0 || std::ranges::count(boards_, panel) > 0) {
        company = boards_;
    } else if (std::ranges::count(beside_why, panel) > 0) {
        company.insert(company.begin(), beside_why.begin(), beside_why.end());
    } else if (panel == "timeline" && !dock::is_open(now, panel) && !now.closed.contains(panel)) {
        dock::drop(now, panel, {.zone = dock::Zone::bottom, .share = 0.21F});
    }
    const auto sibling = std::ranges::find_if(company, [&](const std::string& id) { return dock::is_open(now, id); });
    dock::show(now, panel, sibling == company.end() ? "" : *sibling);
    // These layouts have no place tall enough for a list of files.
    if (panel == "files" && (lesson_layout_ || preset() == Preset::all_games)) {
        now.maximised = panel;
    }
}

void Workspace::set_lesson(bool running, float height) {
    // As the zoom eats the room, the inspectors give up theirs first.
    const int room = height < 420 ? 0 : (height < 600 ? 1 : 2);
    if (!running) {
        lesson_layout_.reset();
    } else if (!lesson_layout_ || room != lesson_room_) {
        const std::array layouts{
            column({boards(0.48F), tabs({"lesson", "inspector", "why", "coach"}, 0.52F)}),
            row({column({boards(0.53F), tabs({"lesson"}, 0.47F)}, 1.35F), tabs({"inspector", "why"})}),
            row({column({boards(0.66F), tabs({"lesson", "timeline"}, 0.34F)}, 1.7F),
                 column({tabs({"inspector", "coach"}), tabs({"why", "console"})})}),
        };
        lesson_layout_ = dock::Layout{layouts[room]};
        lesson_room_ = room;
        dock::tidy(*lesson_layout_);
    }
}

} // namespace retroscena
