-- Plays Durak 24 in FCEUX by pressing A at every prompt, then writes out the battery RAM.
-- Every address comes from the .nl files that FCEUX loaded beside the ROM.

local function read(name)
    local address = debugger.getsymboloffset(name)
    assert(address >= 0, name .. " is not among FCEUX's labels")
    return memory.readbyte(address)
end

local function press(buttons)
    joypad.set(1, buttons)
    emu.frameadvance()
    emu.frameadvance()
end

local function play()
    for _ = 1, 30 do emu.frameadvance() end
    while read("listening") == 0 do emu.frameadvance() end
    press({ right = true })
    press({})
    press({ start = true })
    press({})
    while read("status") ~= 1 and emu.framecount() < 60000 do
        press({ A = read("listening") == 1 })
    end
    return memory.readbyterange(0x6000, 0x2000)
end

emu.speedmode("maximum")
local file = assert(io.open("result", "wb"))
file:write(play())
file:close()
emu.exit()
