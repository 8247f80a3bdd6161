//! Asks Linux for huge pages behind large allocations. Faulting in a large grid 4 KiB at a time
//! costs as much as reading its file. Also makes a failed allocation an ordinary error.

use std::alloc::{GlobalAlloc, Layout, System};

use rustix::mm::{Advice, madvise};

/// Two huge pages: below this, rounding up would waste more than it saves.
const LARGE: usize = 4 << 20;

struct HugePages;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

// SAFETY: every call goes to the system's allocator unchanged. An allocator cannot be written
// without `unsafe`, and only an allocator sees the memory before it is touched.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advised(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        // Rust would abort. Nothing here may allocate.
        let _ = rustix::io::write(std::io::stderr(), b"error: out of memory\n");
        std::process::exit(crate::TROUBLE.into());
    }
    if size >= LARGE {
        // Whole pages, or the mapping would be split and could no longer grow without a copy.
        let lead = block.addr() % 4096;
        // SAFETY: the pages are mapped, and this advice changes neither contents nor access. If
        // it is refused, as with another page size, memory is merely as it would have been.
        let _ =
            unsafe { madvise(block.wrapping_sub(lead).cast(), lead + size, Advice::LinuxHugepage) };
    }
    block
}
