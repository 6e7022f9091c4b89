package banrye;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** javac, kept alive. An input is its arguments. Each run has a context of its own, as a command has. */
public final class Compiler {
    private static final int LEFT_TO_THE_COMMAND = 2;

    public static void main(String[] arguments) throws Exception {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) return;
        System.setProperty("java.class.path", ".");  // or a program could import our classes
        Worker.serve(input -> {
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            int code = javac.run(null, said, said, new String(input, "UTF-8").split("\0"));
            // This folder may be on another disk than the build's.
            if (said.toString("UTF-8").contains("error while writing")) code = LEFT_TO_THE_COMMAND;
            return ByteBuffer.allocate(12 + said.size())
                    .putInt(code).putInt(0).putInt(said.size()).put(said.toByteArray()).array();
        });
    }
}
