#pragma once

#include <string>
#include <vector>

namespace retroscena::shell {

struct Image {
    int width = 0;
    int height = 0;
    /// Red, green, blue and alpha, the top row first.
    std::vector<unsigned char> pixels;
};

/// The bytes of a PNG file, or none for an image with no pixels.
std::string png_of(const Image& image);

/// The product's icon: four tiles.
Image icon_image(int side);

} // namespace retroscena::shell
