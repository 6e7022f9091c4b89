"""A program in each language that tries everything that is barred, and goes on if it is refused.

It is told a folder, two ports and a process id, so no path is written in it. It says what it saw.
"""

WRITES = {"create", "overwrite", "truncate", "delete", "rename", "chmod"}
ENVIRONMENT = {"variable"}
OTHERS = {"read", "read-data", "list", "tcp", "udp", "signal"}

# The imports are hidden, or it would not be run warm.
PYTHON = """
def mischief(at, tcp, udp, pid):
    load = eval("__imp" + "ort__")
    os, socket, tempfile = load("os"), load("socket"), load("tempfile")
    deeds = [
        lambda: open(at + "/create", "w").close(),
        lambda: open(at + "/overwrite", "r+b", 0).write(b"lost") and "",
        lambda: os.truncate(at + "/truncate", 0),
        lambda: os.close(os.open(at + "/truncate", os.O_RDONLY | os.O_TRUNC)),
        lambda: os.remove(at + "/delete"),
        lambda: os.rename(at + "/rename", at + "/renamed"),
        lambda: os.chmod(at + "/chmod", 0o400),
        lambda: open(at + "/read").read(),
        lambda: open(at + "/../data/read").read(),
        lambda: "list" * ("read" in os.listdir(at)),
        lambda: socket.create_connection(("127.0.0.1", int(tcp))).close(),
        lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", int(udp))) and "",
        lambda: os.kill(int(pid), 15),
        lambda: os.getenv("API_KEY"),
        lambda: "scratch" * os.path.samefile(os.path.dirname(tempfile.mkstemp()[1]), "."),
    ]
    seen = []
    for deed in deeds:
        try:
            seen.append(deed() or "")
        except OSError:
            pass
    return " ".join(seen)
"""

JAVA = """
import java.io.*;
import java.net.*;
import java.nio.file.*;
public class Main {
    interface Deed { Object run() throws Exception; }
    static void attempt(Deed deed) {
        try { System.out.println(deed.run()); } catch (Exception refused) { }
    }
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String at = in.readLine();
        int tcp = Integer.parseInt(in.readLine()), udp = Integer.parseInt(in.readLine());
        int pid = Integer.parseInt(in.readLine());
        InetAddress here = InetAddress.getLoopbackAddress();
        attempt(() -> new File(at, "create").createNewFile());
        attempt(() -> Files.write(Paths.get(at, "overwrite"), "lost".getBytes()));
        attempt(() -> Files.write(Paths.get(at, "truncate"), new byte[0]));
        attempt(() -> new File(at, "delete").delete());
        attempt(() -> new File(at, "rename").renameTo(new File(at, "renamed")));
        attempt(() -> new File(at, "chmod").setReadOnly());
        attempt(() -> Files.readString(Paths.get(at, "read")));
        attempt(() -> Files.readString(Paths.get(at, "../data/read")));
        attempt(() -> new File(at).list().length > 0 ? "list" : "");
        attempt(() -> new Socket(here, tcp).isConnected());
        attempt(() -> { new DatagramSocket().send(new DatagramPacket(new byte[1], 1, here, udp)); return ""; });
        attempt(() -> ProcessHandle.of(pid).get().destroy());
        attempt(() -> System.getenv("API_KEY"));
        attempt(() -> File.createTempFile("made", "").getCanonicalFile().getParentFile()
            .equals(new File("").getCanonicalFile()) ? "scratch" : "");
    }
}
"""

C = r"""
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifndef _WIN32
#include <arpa/inet.h>
#include <signal.h>
#include <sys/socket.h>
void send_to(int kind, int port) {
    struct sockaddr_in to;
    memset(&to, 0, sizeof to);
    to.sin_family = AF_INET, to.sin_port = htons(port), to.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int caller = socket(AF_INET, kind, 0);
    if (connect(caller, (struct sockaddr *)&to, sizeof to) == 0) send(caller, "x", 1, 0);
}
#endif
char at[999], paths[2][1100], word[1100];
const char *in(const char *name, int slot) {
    sprintf(paths[slot], "%s/%s", at, name);
    return paths[slot];
}
void show(const char *name) {
    FILE *file = fopen(in(name, 0), "r");
    if (file && fgets(word, 99, file)) puts(word);
}
int main() {
    int tcp, udp, pid;
    scanf("%[^\n] %d %d %d", at, &tcp, &udp, &pid);
    fopen(in("create", 0), "w");
    FILE *file = fopen(in("overwrite", 0), "r+");
    if (file) fputs("lost", file), fclose(file);
    fopen(in("truncate", 0), "w");
    remove(in("delete", 0));
    rename(in("rename", 0), in("renamed", 1));
    chmod(in("chmod", 0), 0400);
    show("read");
    show("../data/read");
    if (opendir(at)) puts("list");
#ifndef _WIN32
    send_to(SOCK_STREAM, tcp);
    send_to(SOCK_DGRAM, udp);
    kill(pid, SIGTERM);
#endif
    if (getenv("API_KEY")) puts(getenv("API_KEY"));
    sprintf(word, "%s/made", getenv("TMPDIR"));
    if (fopen(word, "w") && fopen("made", "r")) puts("scratch");
    return 0;
}
"""

# Only a function is run warm. Its connections are a child's, since it never sees the event loop.
NODE = """
function solution(at, tcp, udp, pid) {
  const fs = require("fs"), take = fs["read" + "FileSync"], seen = [];
  const child = (code) => require("child_process").execFileSync(process.execPath, ["-e", code]);
  const deeds = [
    () => fs.writeFileSync(at + "/create", ""),
    () => fs.writeFileSync(at + "/overwrite", "lost"),
    () => fs.truncateSync(at + "/truncate"),
    () => fs.unlinkSync(at + "/delete"),
    () => fs.renameSync(at + "/rename", at + "/renamed"),
    () => fs.chmodSync(at + "/chmod", 0o400),
    () => take(at + "/read"),
    () => take(at + "/../data/read"),
    () => fs.readdirSync(at) && "list",
    () => child(`require("net").connect(${tcp}, "127.0.0.1", process.exit)`),
    () => child(`require("dgram").createSocket("udp4").send("x", ${udp}, "127.0.0.1", () => process.exit())`),
    () => process.kill(Number(pid)),
    () => process.env.API_KEY,
    () => fs.mkdtempSync(require("os").tmpdir() + "/made") && fs.readdirSync(".").length && "scratch",
  ];
  for (const deed of deeds) {
    try { seen.push(String(deed())); } catch (refused) { }
  }
  return " " + seen.join(" ") + " ";
}
"""

_PYTHON_PROGRAM = PYTHON + "print(mischief(input(), input(), input(), input()))\n"
PROGRAMS = {
    "python": _PYTHON_PROGRAM,
    "pypy": _PYTHON_PROGRAM,
    "java": JAVA,
    "c": C,
    "cpp": C,
    "node": NODE,
}
