#pragma once

#include <tiny_gltf.h>

namespace hw::gltf {

// tinygltf leaves the content of extensions as plain values. What is absent comes back as a null value.

inline const tinygltf::Value& member(const tinygltf::Value& object, const std::string& name) {
    static const tinygltf::Value absent;
    return object.Has(name) ? object.Get(name) : absent;
}

inline const tinygltf::Value& extension(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    const auto found = extensions.find(name);
    return found == extensions.end() ? member({}, name) : found->second;
}

inline double number(const tinygltf::Value& object, const std::string& name, double absent) {
    return member(object, name).IsNumber() ? member(object, name).GetNumberAsDouble() : absent;
}

inline int integer(const tinygltf::Value& object, const std::string& name, int absent = -1) {
    return member(object, name).IsNumber() ? member(object, name).GetNumberAsInt() : absent;
}

/// With as many numbers as `absent`.
template <class Vector>
Vector vectorFrom(const std::vector<double>& numbers, Vector absent) {
    for (int i = 0; i < Vector::length() && std::ssize(numbers) >= Vector::length(); ++i)
        absent[i] = static_cast<typename Vector::value_type>(numbers[i]);
    return absent;
}

template <class Vector>
Vector vectorFrom(const tinygltf::Value& array, const Vector& absent) {
    std::vector<double> numbers(array.ArrayLen());
    for (int i = 0; i < std::ssize(numbers); ++i)
        numbers[i] = array.Get(i).GetNumberAsDouble();
    return vectorFrom(numbers, absent);
}

} // namespace hw::gltf
