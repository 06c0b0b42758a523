#pragma once

#include "render/gl/gl.h"

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <map>
#include <memory>
#include <string>

class QOpenGLShaderProgram;

namespace hw {

/// A pair of shaders from resources/shaders. A variant is compiled when it is first used.
class Program {
public:
    Program(Gl& gl, const char* vertexFile, const char* fragmentFile);
    ~Program();

    /// `defines` are macro names with spaces between them. Throws std::runtime_error if the driver refuses.
    void use(const std::string& defines = {});

    // These ignore a uniform that the variant lacks.
    void set(const char* name, int value);
    void set(const char* name, float value);
    void set(const char* name, const glm::ivec3& value);
    void set(const char* name, const glm::vec3& value);
    void set(const char* name, const glm::vec4& value);
    void set(const char* name, const glm::dmat4& value);
    void setTexture(const char* name, int unit, GLenum target, GLuint texture);

private:
    GLint locationOf(const char* name) const;

    Gl& gl_;
    const char* vertexFile_;
    const char* fragmentFile_;
    std::map<std::string, std::unique_ptr<QOpenGLShaderProgram>> variants_;
    GLuint current_ = 0;
};

} // namespace hw
