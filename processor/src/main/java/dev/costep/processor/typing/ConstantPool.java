package dev.costep.processor.typing;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the names of the classes that a class file refers to (JVMS 4.4). */
final class ConstantPool {
  private static final Pattern IN_DESCRIPTOR = Pattern.compile("L([^;<:]++)[;<]");

  private ConstantPool() {}

  /** Some of the answers may be other text that looks like a name. */
  static Set<ClassKey> classesIn(byte[] classFile) throws IOException {
    Set<ClassKey> found = new LinkedHashSet<>();
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile));
    in.skipBytes(8);
    int count = in.readUnsignedShort();
    for (int index = 1; index < count; index++) {
      switch (in.readUnsignedByte()) {
        case 1 -> addNames(in.readUTF(), found);
        case 5, 6 -> {
          // A long or a double takes two places.
          in.skipBytes(8);
          index++;
        }
        case 7, 8, 16, 19, 20 -> in.skipBytes(2);
        case 15 -> in.skipBytes(3);
        default -> in.skipBytes(4);
      }
    }
    return found;
  }

  private static void addNames(String text, Set<ClassKey> found) {
    if (text.indexOf(';') >= 0) {
      IN_DESCRIPTOR
          .matcher(text)
          .results()
          .forEach(name -> found.add(ClassKey.ofPath(name.group(1))));
    } else if (text.indexOf('/') >= 0) {
      found.add(ClassKey.ofPath(text));
    }
  }
}
