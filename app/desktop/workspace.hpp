#pragma once

#include "dock/layout.hpp"
#include "store/versioned_file.hpp"

#include <array>

namespace retroscena {

enum class Preset { play, inspect, all_games };
constexpr std::array<std::string_view, 3> preset_names{"play", "inspect", "all_games"};

/// Where the panels are: the ready-made layouts, and the user's own on the disk.
class Workspace {
public:
    Workspace(const std::filesystem::path& data_dir, dock::PanelIds boards);

    /// Returns what the user should be told if the saved layout could not be used.
    std::optional<Message> load(const dock::PanelIds& known);

    /// Writes the layout if it differs from the last one written.
    Result<void> save();

    dock::Layout& layout() { return lesson_layout_ ? *lesson_layout_ : layout_; }
    void choose(Preset chosen);

    /// The user's own arrangement is kept when a preset takes its place.
    [[nodiscard]] bool has_own() const { return own_.has_value(); }
    void choose_own();

    /// The preset that the panels are arranged as, whichever tabs are in front.
    std::optional<Preset> preset();

    /// Opens a panel, beside its own kind if it has never been open, and brings it to the front.
    void show(std::string_view panel);

    /// A lesson has a layout of its own, with room for the narration. The user's comes back afterwards.
    /// `height` is the window's, as if at 100%.
    void set_lesson(bool running, float height);

private:
    [[nodiscard]] dock::Layout layout_of(Preset preset) const;
    [[nodiscard]] dock::Node boards(float weight) const;

    VersionedFile file_;
    VersionedFile own_file_;
    dock::PanelIds boards_;
    dock::Layout layout_;
    std::optional<dock::Layout> lesson_layout_;
    int lesson_room_ = 0;
    dock::Layout saved_;
    std::map<std::vector<dock::PanelIds>, Preset> presets_; ///< By their groups of tabs.
    std::optional<dock::Layout> own_;
    bool own_changed_ = false;
};

} // namespace retroscena
