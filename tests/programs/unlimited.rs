//! Wrong: as if every wall could be broken.

fn main() {
    let header = std::io::stdin().lines().next().unwrap().unwrap();
    println!("{}", header.split(' ').map(|side| side.parse::<i32>().unwrap()).sum::<i32>() - 1);
}
