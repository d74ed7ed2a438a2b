// Preloaded, it has the system refuse every local socket, as the seccomp filter of an agent's sandbox does.
const { Pipe } = process.binding('pipe_wrap');
Pipe.prototype.connect = Pipe.prototype.bind = () => -process.getBuiltinModule('node:os').constants.errno.EPERM;
