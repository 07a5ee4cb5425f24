#include "shell/image.hpp"

#include "ui/theme.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <cmath>

namespace retroscena::shell {
namespace {

/// How much of a pixel lies inside a rounded square, given its offset from the centre.
float coverage(float x, float y, float half_side) {
    const float radius = half_side * 0.36F;
    const float outside =
        std::hypot(std::max(std::abs(x) - half_side + radius, 0.0F), std::max(std::abs(y) - half_side + radius, 0.0F));
    return std::clamp(radius - outside + 0.5F, 0.0F, 1.0F);
}

ui::Colour icon_pixel(float x, float y, float side) {
    const ui::Theme& theme = ui::theme_of(ui::ThemeKind::dark);
    const std::array tiles{theme.mark(ui::Mark::green).fill, theme.mark(ui::Mark::orange).fill,
                           theme.mark(ui::Mark::blue).fill, theme.accent};
    const float tile = coverage(std::abs(x) - side * 0.205F, std::abs(y) - side * 0.205F, side * 0.175F);
    return ui::faded(ui::mixed(theme.panel, tiles[(x > 0 ? 1 : 0) + (y > 0 ? 2 : 0)], tile), coverage(x, y, side / 2));
}

} // namespace

std::string png_of(const Image& image) {
    std::string bytes;
    const auto append = [](void* to, void* data, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    };
    if (!image.pixels.empty()) {
        stbi_write_png_to_func(append, &bytes, image.width, image.height, 4, image.pixels.data(), 0);
    }
    return bytes;
}

Image icon_image(int side) {
    Image image{.width = side, .height = side};
    const float centre = (side - 1) / 2.0F;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const ui::Colour colour = icon_pixel(x - centre, y - centre, side);
            for (const int shift : {IM_COL32_R_SHIFT, IM_COL32_G_SHIFT, IM_COL32_B_SHIFT, IM_COL32_A_SHIFT}) {
                image.pixels.push_back(colour >> shift);
            }
        }
    }
    return image;
}

} // namespace retroscena::shell
